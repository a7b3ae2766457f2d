package org.merit.io.table;

import com.fasterxml.jackson.core.io.NumberOutput;

/** Numbers for programs to read. */
public final class Digits {
    private Digits() {}

    /**
     * The shortest text that reads back as the same finite number; a whole number has no point. Double.toString is
     * avoided because its digits differ between JDKs.
     */
    public static String exact(Number number) {
        double value = number.doubleValue();
        if (!(number instanceof Double || number instanceof Float)) {
            return number.toString();
        }
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Long.toString((long) value);
        }
        return number instanceof Float
                ? NumberOutput.toString(number.floatValue(), true)
                : NumberOutput.toString(value, true);
    }
}
