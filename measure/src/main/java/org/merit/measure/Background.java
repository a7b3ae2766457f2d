package org.merit.measure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Distances;
import org.merit.measure.shape.Voxels;

/**
 * The values of a background region. Each is NaN if the region is empty.
 *
 * @param sd the sample SD, with divisor n - 1
 */
public record Background(double mean, double sd) {
    /** The gap between a lesion and the shell around it, which keeps the lesion's blur out. */
    public static final double GAP_MM = 8;
    /** The shell's thickness, unless a voxel is thicker. */
    public static final double SHELL_MM = 6;

    /** The background within a mask on a block of the image's grid. */
    public static Background within(Volume image, Volume mask) {
        float[] values = Blocks.cut(image, mask.grid()).values();
        return of(Voxels.marked(Voxels.inside(mask)).mapToDouble(i -> values[i]).toArray());
    }

    /** The background in the shell around a lesion. */
    public static Background around(Volume image, Volume lesion) {
        return of(shell(image, lesion, GAP_MM));
    }

    /** (lesion mean - background mean) / background SD: negative for a cold lesion, and NaN if the SD is zero. */
    public double contrastToNoise(double lesionMean) {
        return sd > 0 ? (lesionMean - mean) / sd : Double.NaN;
    }

    /** The numbers in a shell that starts some way beyond a mask, as far as it lies in the image. */
    static double[] shell(Volume image, Volume mask, double gapMm) {
        Grid grid = image.grid();
        double thicknessMm = IntStream.range(0, 3)
                .filter(axis -> grid.size(axis) > 1)
                .mapToDouble(grid::spacingMm)
                .reduce(SHELL_MM, Math::max);
        double from = gapMm + Sites.ROUNDING_MM;
        double to = from + thicknessMm;
        Grid block = Blocks.around(List.of(Cropping.support(mask)), to, grid);
        double[] squared = Distances.squaredMm(Voxels.inside(Blocks.cut(mask, block)), block);
        float[] values = Blocks.cut(image, block).values();
        return IntStream.range(0, values.length)
                .filter(i -> squared[i] > from * from && squared[i] <= to * to && Float.isFinite(values[i]))
                .mapToDouble(i -> values[i])
                .toArray();
    }

    private static Background of(double[] values) {
        double mean = Arrays.stream(values).average().orElse(Double.NaN);
        double squares = Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
        return new Background(mean, values.length < 2 ? Double.NaN : Math.sqrt(squares / (values.length - 1)));
    }
}
