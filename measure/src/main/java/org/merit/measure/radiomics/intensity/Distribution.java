package org.merit.measure.radiomics.intensity;

import java.util.Arrays;

/** The distinct values of a region in ascending order, with how many voxels hold each. Not empty. */
public final class Distribution {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final double[] values;
    /** The number of voxels below each value, and lastly of all. */
    private final int[] below;

    private int size;

    private Distribution(int capacity) {
        values = new double[capacity];
        below = new int[capacity + 1];
    }

    /** Sorts finite intensities, which are taken in single precision as images hold them. */
    public static Distribution of(double[] intensities) {
        int[] keys = new int[intensities.length];
        for (int n = 0; n < keys.length; n++) {
            int bits = Float.floatToRawIntBits((float) intensities[n] + 0f); // adding zero turns -0 into 0
            keys[n] = bits ^ ((bits >> 31) | Integer.MIN_VALUE);
        }
        Distribution sorted = new Distribution(keys.length);
        for (int key : sortUnsigned(keys)) {
            sorted.append(Float.intBitsToFloat(key ^ ((~key >> 31) | Integer.MIN_VALUE)), 1);
        }
        return sorted;
    }

    /** A radix sort, since sorting by comparison would take longer than all the intensity features together. */
    private static int[] sortUnsigned(int[] keys) {
        int[] from = keys;
        int[] to = new int[keys.length];
        int[] next = new int[DIGITS + 1];
        for (int shift = 0; shift < Integer.SIZE; shift += DIGIT_BITS) {
            Arrays.fill(next, 0);
            for (int key : from) {
                next[((key >>> shift) & (DIGITS - 1)) + 1]++;
            }
            for (int digit = 1; digit < DIGITS; digit++) {
                next[digit] += next[digit - 1];
            }
            for (int key : from) {
                to[next[(key >>> shift) & (DIGITS - 1)]++] = key;
            }
            int[] spare = from;
            from = to;
            to = spare;
        }
        return from;
    }

    /** The distribution of these voxels' grey levels. */
    public Distribution binned(Levels levels) {
        Distribution binned = new Distribution(Math.min(size, levels.count()));
        binInto(binned, levels, 0, size - 1);
        return binned;
    }

    /** Halves a span of values until it lies in one level. */
    private void binInto(Distribution binned, Levels levels, int first, int last) {
        int level = levels.of(values[first]);
        if (level == levels.of(values[last])) {
            binned.append(level, below[last + 1] - below[first]);
        } else {
            int middle = (first + last) >>> 1;
            binInto(binned, levels, first, middle);
            binInto(binned, levels, middle + 1, last);
        }
    }

    private void append(double value, int count) {
        if (size == 0 || value != values[size - 1]) {
            values[size++] = value;
            below[size] = below[size - 1];
        }
        below[size] += count;
    }

    /** The number of distinct values. */
    public int size() {
        return size;
    }

    public int voxels() {
        return below[size];
    }

    public double min() {
        return values[0];
    }

    public double max() {
        return values[size - 1];
    }

    double value(int n) {
        return values[n];
    }

    int count(int n) {
        return below[n + 1] - below[n];
    }

    /** The number of voxels that hold less than a value. */
    public int voxelsBelow(double value) {
        int found = Arrays.binarySearch(values, 0, size, value);
        return below[found < 0 ? -found - 1 : found];
    }

    /** The value of the voxel of this rank, counted from 0. */
    double ranked(int rank) {
        int found = Arrays.binarySearch(below, 0, size, rank);
        return values[found < 0 ? -found - 2 : found];
    }

    /** Linear between the order statistics round rank percent (n - 1) / 100. */
    double percentile(int percent) {
        long hundredths = (long) percent * (voxels() - 1);
        int rank = (int) (hundredths / 100);
        double lower = ranked(rank);
        return lower + (hundredths % 100) / 100.0 * (ranked(rank + 1) - lower);
    }

    double mean() {
        return meanWithin(min(), max());
    }

    /** The mean of the voxels in a closed range, or NaN if there are none. */
    double meanWithin(double least, double most) {
        double sum = 0;
        int voxels = 0;
        for (int n = 0; n < size && values[n] <= most; n++) {
            if (values[n] >= least) {
                sum += values[n] * count(n);
                voxels += count(n);
            }
        }
        return sum / voxels;
    }

    /** The mean distance from a centre of the voxels in a closed range, or NaN if there are none. */
    double deviationWithin(double centre, double least, double most) {
        double sum = 0;
        int voxels = 0;
        for (int n = 0; n < size && values[n] <= most; n++) {
            if (values[n] >= least) {
                sum += Math.abs(values[n] - centre) * count(n);
                voxels += count(n);
            }
        }
        return sum / voxels;
    }
}
