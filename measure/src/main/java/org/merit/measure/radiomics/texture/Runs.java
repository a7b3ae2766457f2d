package org.merit.measure.radiomics.texture;

/** The run length matrix: how many unbroken lines of voxels have each level and length. */
final class Runs {
    private Runs() {}

    /** Runs of one voxel, which are most, are counted from the links for all directions at once. */
    static Cells matrix(LevelBox box, int[] links, Part part) {
        int[] cells = box.cells();
        int[] places = box.places();
        int[] levels = box.levels();
        int[] steps = box.steps();
        int wanted = ((1 << part.directions()) - 1) << part.firstDirection();
        Tally tally = new Tally(box.levelCount(), Math.max(box.nx(), Math.max(box.ny(), box.nz())), part.visits());
        for (int v = part.from(); v < part.to(); v++) {
            int level = levels[v];
            int starts = ~links[v] & wanted;
            int ahead = links[v] >>> Neighbours.AHEAD;
            tally.add(level, 1, Integer.bitCount(starts & ~ahead));
            for (int longer = starts & ahead; longer != 0; longer &= longer - 1) {
                int step = steps[Integer.numberOfTrailingZeros(longer)];
                int length = 2;
                for (int place = places[v] + 2 * step; cells[place] == level; place += step) {
                    length++;
                }
                tally.add(level, length, 1);
            }
        }
        return tally.cells();
    }
}
