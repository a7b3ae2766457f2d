package org.merit.measure.radiomics.filter;

import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/**
 * Simoncelli's band-pass wavelet, in voxels: the gain at r radians a voxel is cos(pi/2 log2(2r / B)) from B/4 to B, where
 * B = pi / 2^(level - 1). Frequencies are {@linkplain Spectrum.Axis#inclusive sampled as in IBSI's maps}, so the response
 * depends a little on the image's size. An axis of one voxel is left out.
 */
public record Simoncelli(int dimensions, int level, Padding padding) implements BandPass {
    public Simoncelli {
        Limits.dimensions(dimensions);
        Require.between("The Simoncelli wavelet's level", level, 1, 6);
    }

    @Override
    public Volume apply(Volume image, Workers workers) {
        Limits.finite(image, "Simoncelli");
        return spectrum(image.grid()).apply(image, List.of(0, 0, 0), workers);
    }

    @Override
    public String describe() {
        return "Simoncelli, " + dimensions + "D, level " + level + ", " + padding.text() + " padding";
    }

    @Override
    public int reachVoxels(Grid grid, int axis) {
        return axis < dimensions ? Integer.MAX_VALUE : 0;
    }

    Spectrum spectrum(Grid grid) {
        double top = Math.PI / (1 << (level - 1));
        int longestWave = 4 << level;
        Spectrum.Axis[] axes = new Spectrum.Axis[3];
        double lowest = 0;
        for (int axis = 0; axis < 3; axis++) {
            int n = grid.size(axis);
            axes[axis] = axis < dimensions && n > 1
                    ? Spectrum.Axis.inclusive(n, longestWave, padding)
                    : Spectrum.Axis.skipped(n);
            lowest = Math.hypot(lowest, axes[axis].frequency(0));
        }
        if (lowest > top / 4) {
            throw new InputException("An image of " + grid.describe() + " is too small for level " + level
                    + " of the Simoncelli wavelet with periodic padding. Choose a lower level or another padding.");
        }
        return new Spectrum(
                List.of(axes),
                top,
                r -> r <= top / 4 ? 0 : Math.cos(Math.PI / 2 * Math.log(2 * r / top) / Math.log(2)));
    }
}
