package org.merit.measure.radiomics.prepare;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.radiomics.prepare.Block.Span;

/** A morphological mask that is not empty, laid out as a {@link Roi} is. */
public final class Shape {
    private final Block block;
    private final Grid box;
    private final boolean[] inside;
    private final int[] voxels;

    private Shape(Volume shares, Block place, Block block, float least) {
        this.block = block;
        int x = block.i().from() - place.i().from();
        int y = block.j().from() - place.j().from();
        int z = block.k().from() - place.k().from();
        Grid grid = shares.grid();
        int nx = block.i().size();
        box = grid.block(
                x - 1, y - 1, z - 1, nx + 2, block.j().size() + 2, block.k().size() + 2);
        inside = new boolean[box.voxels()];
        int[] found = new int[(int) block.voxels()];
        int count = 0;
        float[] values = shares.values();
        for (int k = 0; k < block.k().size(); k++) {
            for (int j = 0; j < block.j().size(); j++) {
                int from = grid.index(x, y + j, z + k);
                int to = box.index(1, j + 1, k + 1);
                for (int i = 0; i < nx; i++) {
                    if (values[from + i] >= least) {
                        inside[to + i] = true;
                        found[count++] = to + i;
                    }
                }
            }
        }
        voxels = Arrays.copyOf(found, count);
    }

    /** The voxels within {@code bounds} that reach {@code least}, of a volume that lies at {@code place}; or null. */
    static @Nullable Shape of(Volume shares, Block place, Block bounds, float least) {
        Block searched = place.grown(axis -> 0, bounds);
        float[] values = shares.values();
        int end = searched.i().to();
        Block tight = null;
        for (int k = searched.k().from(); k < searched.k().to(); k++) {
            for (int j = searched.j().from(); j < searched.j().to(); j++) {
                int row = shares.grid()
                        .index(
                                -place.i().from(),
                                j - place.j().from(),
                                k - place.k().from());
                int from = searched.i().from();
                while (from < end && !(values[row + from] >= least)) {
                    from++;
                }
                if (from < end) {
                    int to = end;
                    while (!(values[row + to - 1] >= least)) {
                        to--;
                    }
                    Block run = new Block(new Span(from, to), new Span(j, j + 1), new Span(k, k + 1));
                    tight = tight == null ? run : tight.union(run);
                }
            }
        }
        return tight == null ? null : new Shape(shares, place, tight, least);
    }

    /** The tight box, on the whole image's grid. */
    public Block block() {
        return block;
    }

    /** The region with every voxel in its intensity mask, from an image that covers the {@link #block}. */
    public Roi in(Volume image) {
        // The image's own steps, since a mask's may differ from them by rounding.
        Grid exact = Block.of(box, image.grid()).on(image.grid());
        return new Roi(exact, inside, voxels, valuesAt(voxels, exact, image));
    }

    /** The values of an image at ascending places in a box, which is a block of its grid. */
    public static double[] valuesAt(int[] voxels, Grid box, Volume image) {
        Block place = Block.of(box, image.grid());
        float[] from = image.values();
        double[] values = new double[voxels.length];
        int rowEnd = 0;
        int shift = 0;
        for (int n = 0; n < voxels.length; n++) {
            if (voxels[n] >= rowEnd) {
                int row = voxels[n] / box.nx();
                rowEnd = (row + 1) * box.nx();
                int j = place.j().from() + row % box.ny();
                int k = place.k().from() + row / box.ny();
                shift = image.grid().index(place.i().from(), j, k) - row * box.nx();
            }
            values[n] = from[voxels[n] + shift];
        }
        return values;
    }
}
