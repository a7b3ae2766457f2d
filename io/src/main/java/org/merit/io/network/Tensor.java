package org.merit.io.network;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Numbers with a shape, the last axis running fastest. The arrays are shared, not copied. */
public record Tensor(long[] shape, float[] values) {
    /** Such as "[1, 1, ?, 64, 64]", with a question mark for a size that is left open. */
    public static String describe(long[] shape) {
        return Arrays.stream(shape)
                .mapToObj(size -> size < 0 ? "?" : String.valueOf(size))
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
