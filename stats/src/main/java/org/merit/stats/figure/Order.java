package org.merit.stats.figure;

/** Ranks ratings by a radix sort, in linear time. The JDK cannot sort indices by their values without boxing them. */
public final class Order {
    private static final int DIGITS = 1 << Byte.SIZE;

    private Order() {}

    /** The indices of the values from the highest down; equal values keep their order. There must be no NaN or -0.0. */
    public static int[] descending(double[] values) {
        long[] keys = new long[values.length];
        int[] order = new int[values.length];
        long varying = 0;
        for (int i = 0; i < values.length; i++) {
            // As unsigned numbers, the bits of negative values already fall as the values rise; the others' are
            // flipped.
            long bits = Double.doubleToRawLongBits(values[i]);
            keys[i] = bits < 0 ? bits : bits ^ Long.MAX_VALUE;
            varying |= keys[i] ^ keys[0];
            order[i] = i;
        }
        int[] spare = new int[values.length];
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            if (((varying >>> shift) & (DIGITS - 1)) != 0) {
                int[] sorted = spare;
                sortByDigit(keys, shift, order, sorted);
                spare = order;
                order = sorted;
            }
        }
        return order;
    }

    private static void sortByDigit(long[] keys, int shift, int[] order, int[] sorted) {
        int[] starts = new int[DIGITS + 1];
        for (long key : keys) {
            starts[((int) (key >>> shift) & (DIGITS - 1)) + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int index : order) {
            sorted[starts[(int) (keys[index] >>> shift) & (DIGITS - 1)]++] = index;
        }
    }
}
