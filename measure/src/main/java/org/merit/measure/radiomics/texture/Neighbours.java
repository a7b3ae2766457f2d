package org.merit.measure.radiomics.texture;

import java.util.Arrays;

/**
 * What each voxel's neighbours in the intensity mask hold.
 *
 * @param links which adjacent voxels have its level: bit d for the one behind it along direction d of {@link
 *     LevelBox#steps}, and bit {@link #AHEAD} + d for the one ahead
 * @param differences the distance of its level from its neighbours' mean level; NaN if it has no neighbour
 * @param dependences one more than the number of neighbours whose level is within the coarseness of its own
 */
@SuppressWarnings("ArrayRecordComponent")
record Neighbours(int[] links, double[] differences, int[] dependences) {
    static final int AHEAD = 16;

    /** For the default options. Stretches of the box are compared with shifted copies of themselves. */
    static Neighbours adjacent(LevelBox box, boolean inSlice) {
        int[] places = box.places();
        int[] steps = box.steps();
        Neighbours all = new Neighbours(new int[places.length], new double[places.length], new int[places.length]);
        Stretch stretch = new Stretch(box.cells());
        for (int first = 0, end = 0; first < places.length; first = end) {
            int start = places[first];
            while (end < places.length && places[end] - start < Stretch.MOST_PLACES) {
                end++;
            }
            stretch.moveTo(start, places[end - 1] - start + 1);
            for (int d = 0; d < Part.directions(inSlice); d++) {
                stretch.compare(steps[d], d);
            }
            for (int v = first; v < end; v++) {
                int at = places[v] - start;
                int count = 2 * Part.directions(inSlice) - stretch.outside[at];
                all.links[v] = stretch.links[at];
                all.differences[v] = difference(stretch.own[at], stretch.sums[at], count);
                all.dependences[v] = 1 + Integer.bitCount(stretch.links[at]);
            }
        }
        return all;
    }

    /** Consecutive places of the box, in arrays that share one index, which is the form that the JIT vectorises. */
    private static final class Stretch {
        static final int MOST_PLACES = 1024;

        private final int[] cells;
        private final int[] own = new int[MOST_PLACES];
        private final int[] behind = new int[MOST_PLACES];
        private final int[] ahead = new int[MOST_PLACES];
        private final int[] links = new int[MOST_PLACES];
        private final int[] sums = new int[MOST_PLACES];
        private final int[] outside = new int[MOST_PLACES];
        private int start;
        private int length;

        Stretch(int[] cells) {
            this.cells = cells;
        }

        void moveTo(int place, int places) {
            start = place;
            length = places;
            System.arraycopy(cells, start, own, 0, length);
            Arrays.fill(links, 0, length, 0);
            Arrays.fill(sums, 0, length, 0);
            Arrays.fill(outside, 0, length, 0);
        }

        void compare(int step, int direction) {
            System.arraycopy(cells, start - step, behind, 0, length);
            System.arraycopy(cells, start + step, ahead, 0, length);
            link(links, own, behind, 1 << direction, length);
            link(links, own, ahead, 1 << (AHEAD + direction), length);
            add(sums, behind, ahead, length);
            countZeros(outside, behind, ahead, length);
        }

        private static void link(int[] links, int[] own, int[] other, int bit, int length) {
            for (int n = 0; n < length; n++) {
                links[n] |= (((own[n] ^ other[n]) - 1) >> 31) & bit;
            }
        }

        private static void add(int[] sums, int[] first, int[] second, int length) {
            for (int n = 0; n < length; n++) {
                sums[n] += first[n] + second[n];
            }
        }

        private static void countZeros(int[] counts, int[] first, int[] second, int length) {
            for (int n = 0; n < length; n++) {
                counts[n] += isZero(first[n]) + isZero(second[n]);
            }
        }
    }

    /** The same links, with the differences and dependences of other options. The box's margin covers their distance. */
    Neighbours within(LevelBox box, boolean inSlice, TextureOptions options) {
        int[] cells = box.cells();
        int[] places = box.places();
        int[] block = box.block(options.distance(), inSlice);
        Neighbours all = new Neighbours(links, new double[places.length], new int[places.length]);
        for (int v = 0; v < places.length; v++) {
            int level = cells[places[v]];
            int dependence = 0;
            int count = 0;
            long sum = 0;
            for (int offset : block) {
                int other = cells[places[v] + offset];
                int inside = 1 - isZero(other);
                int unlike = (options.coarseness() - Math.abs(other - level)) >>> 31;
                dependence += inside & ~unlike;
                count += inside;
                sum += other;
            }
            all.differences[v] = difference(level, sum - level, count - 1);
            all.dependences[v] = dependence;
        }
        return all;
    }

    /** 1 for 0, and 0 for a positive number. */
    private static int isZero(int value) {
        return (value - 1) >>> 31;
    }

    private static double difference(int level, long sum, int count) {
        return Math.abs(level - (double) sum / count);
    }
}
