package org.merit.measure.radiomics.filter;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/**
 * The Laplacian of a Gaussian of unit integral, sampled in a box that reaches {@code cutoffSigmas} to the nearest voxel.
 *
 * <p>The Gaussian is round in millimetres on any voxels. IBSI differentiates by the voxel, so the response is the
 * Laplacian per square millimetre times the area of a pixel in a slice.
 */
public record LaplacianOfGaussian(int dimensions, double sigmaMm, double cutoffSigmas, Padding padding)
        implements BandPass {
    /** IBSI's cut-off. */
    public static final double CUTOFF_SIGMAS = 4;

    private static final String SIGMA = "The Laplacian of Gaussian's sigma";

    public LaplacianOfGaussian {
        Limits.dimensions(dimensions);
        Require.positive(SIGMA + " in mm", sigmaMm);
        Require.between("The Laplacian of Gaussian's cut-off in sigmas", cutoffSigmas, 2, 10);
    }

    @Override
    public Volume apply(Volume image, Workers workers) {
        Grid grid = image.grid();
        Band[] smooth = new Band[3];
        Band[] curved = new Band[3];
        for (int axis = 0; axis < dimensions; axis++) {
            int radius = radius(grid, axis);
            double step = grid.spacingMm(axis) / sigmaMm;
            double[] gaussian = new double[2 * radius + 1];
            double[] second = new double[gaussian.length];
            for (int t = 0; t < gaussian.length; t++) {
                double u = (t - radius) * step;
                gaussian[t] = step * Math.exp(-u * u / 2) / Math.sqrt(2 * Math.PI);
                second[t] = gaussian[t] * (u * u - 1) * pixelMm2(grid) / (sigmaMm * sigmaMm);
            }
            smooth[axis] = Band.of(grid.size(axis), padding, List.of(gaussian));
            curved[axis] = Band.of(grid.size(axis), padding, List.of(second));
        }
        List<Separable.Term> terms = new ArrayList<>();
        if (dimensions == 3) {
            terms.add(new Separable.Term(smooth[0], smooth[1], curved[2], 1, false));
        } else {
            smooth[2] = Band.of(grid.nz(), padding, List.of());
        }
        terms.add(new Separable.Term(curved[0], smooth[1], smooth[2], 1, false));
        terms.add(new Separable.Term(smooth[0], curved[1], smooth[2], 1, false));
        return new Separable(terms, false).apply(image, workers);
    }

    @Override
    public String describe() {
        return "Laplacian of Gaussian, " + dimensions + "D, sigma " + Numbers.plain(sigmaMm) + " mm, cut at "
                + Numbers.plain(cutoffSigmas) + " sigma, " + padding.text() + " padding";
    }

    @Override
    public int reachVoxels(Grid grid, int axis) {
        return axis < dimensions ? padding.reach(radius(grid, axis)) : 0;
    }

    /** The filter without its cut-off, over frequencies in radians a millimetre. */
    Spectrum spectrum(Grid grid) {
        Spectrum.Axis[] axes = new Spectrum.Axis[3];
        for (int axis = 0; axis < 3; axis++) {
            axes[axis] = axis < dimensions
                    ? Spectrum.Axis.exact(grid.size(axis), 2 * radius(grid, axis), padding, grid.spacingMm(axis))
                    : Spectrum.Axis.skipped(grid.nz());
        }
        double pixel = pixelMm2(grid);
        // Beyond 7 / sigma the gain is under 2e-9 of its peak.
        return new Spectrum(List.of(axes), 7 / sigmaMm, r -> -pixel * r * r * Math.exp(-r * r * sigmaMm * sigmaMm / 2));
    }

    private int radius(Grid grid, int axis) {
        Limits.sigma(SIGMA, sigmaMm, grid.spacingMm(axis));
        return Limits.radius(
                cutoffSigmas * sigmaMm / grid.spacingMm(axis) + 0.5, SIGMA + " of " + Numbers.plain(sigmaMm) + " mm");
    }

    private static double pixelMm2(Grid grid) {
        return grid.spacingMm(0) * grid.spacingMm(1);
    }
}
