package org.merit.measure.radiomics.filter;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/** The mean of a square (2 dimensions) or a cube (3) of voxels, whatever their size. The width is odd. */
public record MeanFilter(int dimensions, int widthVoxels, Padding padding) implements ImageFilter {
    public MeanFilter {
        Limits.dimensions(dimensions);
        Require.between("The mean filter's width in voxels", widthVoxels, 1, 2 * Limits.RADIUS + 1);
        if (widthVoxels % 2 == 0) {
            throw new InputException(
                    "The mean filter's width in voxels must be odd, to have a centre, but is " + widthVoxels + ".");
        }
    }

    @Override
    public Volume apply(Volume image, Workers workers) {
        double[] taps = new double[widthVoxels];
        Arrays.fill(taps, 1.0 / widthVoxels);
        return new Rotations(
                        Collections.nCopies(dimensions, new Rotations.Kernel("mean", 1, List.of(taps))), Pooling.NONE)
                .apply(image, padding, workers)
                .withUnit(image.unit());
    }

    @Override
    public String describe() {
        return "mean, " + dimensions + "D, " + widthVoxels + " voxels wide, " + padding.text() + " padding";
    }

    @Override
    public int reachVoxels(Grid grid, int axis) {
        return axis < dimensions ? padding.reach(widthVoxels / 2) : 0;
    }
}
