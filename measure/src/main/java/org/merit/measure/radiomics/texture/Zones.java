package org.merit.measure.radiomics.texture;

/**
 * The zones of a region: voxels of one level joined through their 26 neighbours, or 8 in a slice. Each is recorded at its
 * first voxel.
 *
 * @param firsts for each voxel, the first voxel of its zone
 */
@SuppressWarnings("ArrayRecordComponent")
record Zones(int[] firsts) {
    /** By union-find, in which a voxel's parent never comes after it. */
    static Zones of(LevelBox box, int[] links) {
        int[] places = box.places();
        int[] steps = box.steps();
        // The voxel at each recent place, in a ring long enough for the longest step.
        int[] recent = new int[2 * Integer.highestOneBit(steps[steps.length - 1])];
        int ring = recent.length - 1;
        int[] parents = new int[places.length];
        for (int v = 0; v < places.length; v++) {
            recent[places[v] & ring] = v;
            parents[v] = v;
            int root = v;
            for (int behind = links[v] & ((1 << Neighbours.AHEAD) - 1); behind != 0; behind &= behind - 1) {
                int other = root(parents, recent[(places[v] - steps[Integer.numberOfTrailingZeros(behind)]) & ring]);
                int first = Math.min(root, other);
                parents[root] = first;
                parents[other] = first;
                root = first;
            }
            parents[v] = root;
        }
        for (int v = 0; v < parents.length; v++) {
            parents[v] = parents[parents[v]];
        }
        return new Zones(parents);
    }

    private static int root(int[] parents, int voxel) {
        int at = parents[parents[voxel]];
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        parents[voxel] = at;
        return at;
    }

    /** A zone's number of voxels at its first voxel, and 0 elsewhere. */
    int[] sizes() {
        int[] sizes = new int[firsts.length];
        for (int first : firsts) {
            sizes[first]++;
        }
        return sizes;
    }

    /**
     * At a zone's first voxel, the fewest steps through faces (edges, in a slice) that lead from the zone out of the
     * morphological mask; 0 elsewhere.
     */
    int[] distances(LevelBox box, boolean[] shape, boolean inSlice) {
        short[] depths = depths(shape, box.nx(), inSlice ? box.nx() : box.nx() * box.ny());
        int[] places = box.places();
        int[] distances = new int[firsts.length];
        for (int v = 0; v < firsts.length; v++) {
            int depth = depths[places[v]];
            distances[v] = depth;
            int least = Math.min(distances[firsts[v]], depth);
            distances[v] = 0;
            distances[firsts[v]] = least;
        }
        return distances;
    }

    /**
     * The city-block distance transform, exact in two sweeps (Rosenfeld and Pfaltz, 1966). A depth is at most the shorter
     * side of a slice less its margin, which a grid's limit on voxels keeps within a short.
     */
    private static short[] depths(boolean[] shape, int stepJ, int stepK) {
        short[] depths = new short[shape.length];
        int last = 0;
        for (int p = stepK; p < shape.length - stepK; p++) {
            last = shape[p] ? 1 + Math.min(last, Math.min(depths[p - stepJ], depths[p - stepK])) : 0;
            depths[p] = (short) last;
        }
        last = 0;
        for (int p = shape.length - stepK - 1; p >= stepK; p--) {
            last = Math.min(last + 1, Math.min(depths[p], 1 + Math.min(depths[p + stepJ], depths[p + stepK])));
            depths[p] = (short) last;
        }
        return depths;
    }
}
