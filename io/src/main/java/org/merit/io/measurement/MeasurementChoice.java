package org.merit.io.measurement;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/**
 * What to take from a table of measurements.
 *
 * @param measure the column of values in a long table
 * @param methods the methods to keep, which in a wide table are columns; empty for all
 * @param replicates the columns of a wide table that are repeats of one measurement
 * @param where headings, each with the text that a row must hold under it to be kept
 * @param truth a table of the cases' true values
 */
public record MeasurementChoice(
        @Nullable String measure,
        List<String> methods,
        List<String> replicates,
        Map<String, String> where,
        @Nullable Path truth) {
    public static final MeasurementChoice DEFAULT = new MeasurementChoice(null, List.of(), List.of(), Map.of(), null);

    public MeasurementChoice {
        methods = methods.stream().map(String::strip).distinct().toList();
        replicates = replicates.stream().map(String::strip).distinct().toList();
        where = Collections.unmodifiableMap(new TreeMap<>(where));
        if (measure != null && !replicates.isEmpty()) {
            throw new InputException(
                    "--measure names the one column of values, and --replicates several. Give only one of them.");
        }
    }
}
