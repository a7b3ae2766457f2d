package org.merit.io.measurement;

import java.nio.file.Path;
import java.util.List;

/**
 * The cases that every method measured. Methods and cases are in their natural order, whatever the file's was.
 *
 * @param file the file that was read, which for a sheet is its workbook
 * @param patients each case's patient
 * @param values by case and then by method
 * @param truth each case's true value; empty unless it was asked for
 * @param incomplete the cases that were dropped for lack of a value
 * @param measure what the values are in a long table; empty for a wide one
 */
@SuppressWarnings("ArrayRecordComponent")
public record MethodTable(
        Path file,
        List<String> methods,
        List<String> cases,
        List<String> patients,
        double[][] values,
        double[] truth,
        List<String> incomplete,
        String measure) {}
