package org.merit.stats.concordance;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.DoubleStream;

/**
 * Counts a stream of slopes and keeps those between two ends. Slopes at the ends are only counted, since rounded data
 * can put most of them there.
 */
final class Bracket {
    private final double low;
    private final double high;
    private final DoubleStream.Builder inside = DoubleStream.builder();
    private long count;
    private long belowMinusOne;
    private long below;
    private long atLow;
    private long atHigh;

    Bracket(double low, double high) {
        this.low = low;
        this.high = high;
    }

    /** Takes the first slopes of an array, which it overwrites. */
    void add(double[] slopes, int length) {
        int near = sift(slopes, length);
        for (int i = 0; i < near; i++) {
            if (slopes[i] == low) {
                atLow++;
            } else if (slopes[i] == high) {
                atHigh++;
            } else if (slopes[i] > low && slopes[i] < high) {
                inside.add(slopes[i]);
            }
        }
    }

    /**
     * Counts the slopes, and moves to the front those that may be inside. Sign bits stand for comparisons, whose branches
     * the processor would guess wrong for half of the slopes.
     */
    private int sift(double[] slopes, int length) {
        double from = Math.min(low, Double.MAX_VALUE);
        double width = high - from;
        long steep = 0;
        long under = 0;
        int near = 0;
        for (int i = 0; i < length; i++) {
            double slope = slopes[i];
            steep += Double.doubleToRawLongBits(slope + 1) >>> 63;
            under += Double.doubleToRawLongBits(slope - from) >>> 63;
            if (!(Math.abs(slope - from) > width)) {
                slopes[near++] = slope;
            }
        }
        count += length;
        belowMinusOne += steep;
        below += under;
        return near;
    }

    /** As {@link Slopes#select}, with NaN for a rank outside the bracket. */
    double[] find(LongFunction<long[]> ranks) {
        double[] kept = inside.build().toArray();
        return Arrays.stream(ranks.apply(count))
                .mapToDouble(rank -> ranked(rank, kept))
                .toArray();
    }

    private double ranked(long rank, double[] kept) {
        if (rank < 1 || rank + belowMinusOne > count) {
            return rank < 1 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        long index = rank + belowMinusOne - 1 - below - atLow;
        if (index < 0) {
            return index >= -atLow ? low : Double.NaN;
        }
        if (index < kept.length) {
            return select(kept, (int) index);
        }
        return index < kept.length + atHigh ? high : Double.NaN;
    }

    /** The value that sorting would put at an index, by Hoare's selection, which reorders the values. */
    private static double select(double[] values, int index) {
        SplittableRandom random = new SplittableRandom(0);
        int first = 0;
        int last = values.length - 1;
        while (first < last) {
            double pivot = values[random.nextInt(first, last + 1)];
            int up = first;
            int down = last;
            while (up <= down) {
                if (values[up] < pivot) {
                    up++;
                } else if (values[down] > pivot) {
                    down--;
                } else {
                    double moved = values[up];
                    values[up++] = values[down];
                    values[down--] = moved;
                }
            }
            first = index > down ? up : first;
            last = index < up ? down : last;
        }
        return values[index];
    }
}
