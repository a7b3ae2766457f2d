package org.merit.measure.radiomics.texture;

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

    /** For the default options, in one pass that does not branch on the levels. */
    static Neighbours adjacent(LevelBox box, boolean inSlice) {
        int[] cells = box.cells();
        int[] places = box.places();
        int[] steps = box.steps();
        int directions = Part.directions(inSlice);
        Neighbours all = new Neighbours(new int[places.length], new double[places.length], new int[places.length]);
        for (int v = 0; v < places.length; v++) {
            int place = places[v];
            int level = cells[place];
            int links = 0;
            int count = 0;
            long sum = 0;
            for (int d = directions - 1; d >= 0; d--) {
                int behind = cells[place - steps[d]];
                int ahead = cells[place + steps[d]];
                links = links << 1 | isZero(ahead ^ level) << AHEAD | isZero(behind ^ level);
                count += 2 - isZero(behind) - isZero(ahead);
                sum += behind + ahead;
            }
            all.links[v] = links;
            all.differences[v] = difference(level, sum, count);
            all.dependences[v] = 1 + Integer.bitCount(links);
        }
        return all;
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
