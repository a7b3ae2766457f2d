package org.merit.measure.radiomics.prepare;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.prepare.Block.Span;

/**
 * An image on IBSI's resampled grid, which has the same centre and axes. The grid is that of the whole image, but only
 * the blocks that are asked for are computed. There is no anti-alias blur.
 */
public final class Resampled {
    /** The most voxels in one resampled block. */
    public static final int MAX_BLOCK_VOXELS = 300_000_000;

    private final Volume image;
    private final Regridding how;
    private final List<Axis> axes;
    private final Grid firstVoxel;

    public Resampled(Volume image, Regridding how) {
        this.image = image;
        this.how = how;
        Grid old = image.grid();
        axes = IntStream.range(0, 3)
                .mapToObj(axis -> axis < how.spacingMm().size()
                        ? Axis.of(
                                old.size(axis),
                                old.spacingMm(axis),
                                how.spacingMm().get(axis))
                        : Axis.kept(old.size(axis)))
                .toList();
        firstVoxel = new Grid(
                1,
                1,
                1,
                old.position(
                        axes.get(0).position(0),
                        axes.get(1).position(0),
                        axes.get(2).position(0)),
                old.stepI().times(axes.get(0).step()),
                old.stepJ().times(axes.get(1).step()),
                old.stepK().times(axes.get(2).step()));
    }

    /** The grid of the first voxel alone: the whole may be larger than a grid can be. */
    public Grid firstVoxel() {
        return firstVoxel;
    }

    public Block whole() {
        return Block.of(axis -> new Span(0, axes.get(axis).size()));
    }

    /** The intensities of a block within the {@link #whole}. They may be the image's own, so must not be written. */
    public Volume values(Block block, Workers workers) {
        if (!keepsGrid() || how.rounds()) {
            return interpolate(image, block, how.image(), how.rounds(), workers);
        }
        return cut(image, block);
    }

    /** A block of the {@link #values} of a block that holds it. */
    public Volume cut(Volume values, Block block) {
        return block.voxels() == values.grid().voxels() ? values : Cropping.to(values, block.on(firstVoxel));
    }

    /** The voxels of a mask on the new grid, or null if there are none. */
    public @Nullable Shape shape(Mask mask, Workers workers) {
        Block old = Block.of(mask.inside().grid(), image.grid());
        if (keepsGrid()) {
            return Shape.of(mask.inside(), old, whole(), Float.MIN_VALUE);
        }
        Block support = Block.of(Cropping.support(mask.inside()), image.grid());
        Block block = Block.of(axis -> axes.get(axis).near(support.span(axis)));
        if (block.voxels() == 0) {
            return null;
        }
        // Thousands of shares sit on the threshold itself, so they count as rounded to six decimals.
        float least = (float) (how.maskThreshold() - 0.5e-6);
        return Shape.of(interpolate(mask.inside(), block, how.mask(), false, workers), block, block, least);
    }

    private boolean keepsGrid() {
        return axes.get(0).step() == 1 && axes.get(1).step() == 1 && axes.get(2).step() == 1;
    }

    private Volume interpolate(Volume volume, Block block, Interpolator kind, boolean rounds, Workers workers) {
        if (block.voxels() > MAX_BLOCK_VOXELS) {
            throw new InputException("Resampling would give " + Numbers.count(block.voxels())
                    + " voxels, and the limit is " + Numbers.count(MAX_BLOCK_VOXELS)
                    + ". Choose a larger voxel; its size is in mm.");
        }
        Taps x = new Taps(axes.get(0), block.i(), kind);
        Taps y = new Taps(axes.get(1), block.j(), kind);
        Taps z = new Taps(axes.get(2), block.k(), kind);
        Volume source = Cropping.to(volume, new Block(x.source(), y.source(), z.source()).on(image.grid()));
        Grid from = source.grid();
        Grid to = block.on(firstVoxel);
        double[][][] rowsBySlice = new double[to.ny()][from.nz()][];
        workers.forEach(from.nz(), k -> {
            double[][] rows = new double[from.ny()][];
            Arrays.setAll(rows, j -> x.along(source.values(), from.index(0, j, k)));
            for (int j = 0; j < to.ny(); j++) {
                rowsBySlice[j][k] = y.across(j, rows);
            }
        });
        float[] values = new float[to.voxels()];
        workers.forEach(to.ny(), j -> {
            for (int k = 0; k < to.nz(); k++) {
                double[] row = z.across(k, rowsBySlice[j]);
                int at = to.index(0, j, k);
                for (int i = 0; i < row.length; i++) {
                    values[at + i] = (float) (rounds ? Math.rint(row[i]) : row[i]);
                }
            }
        });
        return new Volume(to, volume.unit(), values);
    }
}
