package org.merit.pet.estimation;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.Projected;
import org.merit.pet.projector.Projector;
import org.merit.pet.scanner.Scanner;

/**
 * The scanner as a reconstruction with a PSF knows it: one Gaussian of its stated resolution, and line integrals. The
 * voxels are small enough to carry that Gaussian, and what they blur themselves is taken off it.
 */
record GaussianModel(Scanner scanner) {
    private static final double VOXELS_PER_FWHM = 2.2;
    private static final double REACH_FWHM = 1.5;

    /** A phantom's larger voxels are taken to be as blocky as they look. */
    private static final double SMOOTH_VOXEL_MM = 2;

    /** The block of the model's voxels that covers a box in the scanner's frame and its blur, as far as lines pass. */
    Optional<Grid> around(Vec3 low, Vec3 high) {
        double planeMm = scanner.layout().ringPitchMm() / 2;
        double acrossMm = fwhmMm(0) / VOXELS_PER_FWHM;
        Vec3 spacing = new Vec3(acrossMm, acrossMm, planeMm > 0.6 * fwhmMm(2) ? planeMm / 2 : planeMm);
        int[] first = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            double reach = REACH_FWHM * fwhmMm(axis);
            double limit = (axis == 2 ? scanner.axialFovMm() / 2 : scanner.fovRadiusMm()) + reach;
            first[axis] = (int) Math.floor(Math.max(-limit, low.get(axis) - reach) / spacing.get(axis));
            size[axis] = (int) Math.ceil(Math.min(limit, high.get(axis) + reach) / spacing.get(axis)) - first[axis] + 1;
            if (size[axis] < 1) {
                return Optional.empty();
            }
        }
        return Optional.of(Grid.aligned(1, 1, 1, spacing, Vec3.ZERO)
                .block(first[0], first[1], first[2], size[0], size[1], size[2]));
    }

    /** The blurred lines of a phantom's activity in the scanner's frame. They may be asked for in any order. */
    Supplier<Projected> lines(Volume activity, Workers workers) {
        Grid source = activity.grid();
        return around(
                        source.position(-0.5, -0.5, -0.5),
                        source.position(source.nx() - 0.5, source.ny() - 0.5, source.nz() - 0.5))
                .map(grid -> Smoothing.convolve(Resampling.byOverlap(activity, grid), axis -> {
                    double own = Math.min(SMOOTH_VOXEL_MM, source.spacingMm(axis));
                    double voxel = grid.spacingMm(axis);
                    return Smoothing.gaussianKernel(
                            Smoothing.FWHM_PER_SIGMA * sigmaMm(axis, voxel * voxel / 4 + own * own / 6), voxel);
                }))
                .map(blurred -> asTheyAre(blurred, workers))
                .orElse(() -> (view, radial, out) -> false);
    }

    /** The lines of an image that is blurred already. */
    Supplier<Projected> asTheyAre(Volume image, Workers workers) {
        Projector projector = projector(Footprint.nonZero(image));
        Columns columns = projector.prepare(image, workers);
        return () -> (view, radial, out) -> {
            LineProjector line = projector.line();
            boolean meets = line.follow(view, radial);
            if (meets) {
                line.forward(columns, out);
            }
            return meets;
        };
    }

    Projector projector(Footprint footprint) {
        return new Projector(scanner.layout(), footprint, Projector.knotSteps(scanner.layout(), footprint.grid()));
    }

    /** The blur of a shape that is sampled at the centres of these voxels, and interpolated between them. */
    double sampledSigmaMm(Grid grid) {
        return IntStream.range(0, 3)
                .mapToDouble(axis -> sigmaMm(axis, grid.spacingMm(axis) * grid.spacingMm(axis) / 6))
                .average()
                .orElseThrow();
    }

    private double sigmaMm(int axis, double presentMm2) {
        double total = fwhmMm(axis) / Smoothing.FWHM_PER_SIGMA;
        return Math.sqrt(Math.max(0, total * total - presentMm2));
    }

    private double fwhmMm(int axis) {
        return axis == 2 ? scanner.axialResolutionFwhmMm() : scanner.resolutionFwhmMm();
    }
}
