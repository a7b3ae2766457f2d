package org.merit.pet.simulation;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.pet.projector.Blur;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.Lanes;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.PositronRange;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/** The blurs between a decay and the line that it is recorded in. */
final class Resolution {
    private static final double LUNG_DENSITY = 0.3;
    private static final float WATER_PER_CM = 0.096f;

    /** What attenuates less than this is air. */
    private static final float AIR_PER_CM = 0.005f;

    /** Lutetium oxyorthosilicate at 511 keV. */
    private static final double CRYSTAL_PER_MM = 0.087;

    /** Phantoms with coarser voxels than this are taken to be as blocky as they look. */
    private static final double SMOOTH_VOXEL_MM = 2;

    private Resolution() {}

    /** The columns in which the positrons from those of {@code activity} can annihilate, outside the lungs. */
    static Footprint annihilationReach(Footprint activity, Isotope isotope) {
        // Fluorine-18's positrons are given one column, whatever its width.
        return isotope == Isotope.F18
                ? activity.grown(1, 1)
                : range(activity.grid(), 1, isotope).reach(activity);
    }

    /**
     * Where positrons annihilate. A voxel's activity is shared between the ranges of water and of lung by its density.
     * Activity in air is taken to be in a thin container, with the range of water.
     */
    static Columns annihilations(
            Columns activity, Columns perCm, Footprint footprint, Isotope isotope, Workers workers) {
        Columns inLung = Columns.zeros(footprint);
        float[] all = activity.data();
        for (int n = 0; n < all.length; n++) {
            float density = perCm.data()[n] / WATER_PER_CM;
            inLung.data()[n] =
                    density > 0 && density < 1 ? all[n] * Math.min(1, (1 - density) / (1 - (float) LUNG_DENSITY)) : 0;
            all[n] -= inLung.data()[n];
        }
        Blur water = range(footprint.grid(), 1, isotope);
        Blur lung = range(footprint.grid(), LUNG_DENSITY, isotope);
        if (isotope != Isotope.F18) {
            return withinBody(activity, inLung, perCm, footprint, water, lung, workers);
        }
        Columns result = Columns.zeros(footprint);
        water.apply(activity, result, workers);
        lung.apply(inLung, activity, workers);
        Lanes.addScaled(
                all,
                Lanes.START,
                1,
                result.data(),
                Lanes.START,
                result.rowLength() * footprint.box().ny());
        return result;
    }

    /**
     * The same for positrons that go far enough to leave the body. Air would not stop them, and counts from just beside
     * the body would be taken for scatter. So they stay where they started, as if a wall had sent them back, and so do
     * those that would leave the grid. Uniform activity then stays uniform. Both sources are overwritten.
     */
    private static Columns withinBody(
            Columns inWater,
            Columns inLung,
            Columns perCm,
            Footprint footprint,
            Blur water,
            Blur lung,
            Workers workers) {
        Columns body = Columns.zeros(footprint);
        Columns loose = Columns.zeros(footprint);
        float[] inside = body.data();
        for (int n = 0; n < inside.length; n++) {
            if (perCm.data()[n] > AIR_PER_CM) {
                inside[n] = 1;
            } else {
                loose.data()[n] = inWater.data()[n] + inLung.data()[n];
                inWater.data()[n] = 0;
                inLung.data()[n] = 0;
            }
        }
        Columns result = Columns.zeros(footprint);
        water.apply(loose, result, workers);
        float[] sum = result.data();
        float[] blurred = loose.data();
        for (boolean airy : List.of(false, true)) {
            Columns source = airy ? inLung : inWater;
            Blur range = airy ? lung : water;
            range.apply(source, loose, workers);
            for (int n = 0; n < sum.length; n++) {
                sum[n] += inside[n] * blurred[n];
            }
            // A blur is its own transpose, so this is the share of each voxel's positrons that stop in the body.
            range.apply(body, loose, workers);
            for (int n = 0; n < sum.length; n++) {
                sum[n] += source.data()[n] * Math.max(0, 1 - blurred[n]);
            }
        }
        return result;
    }

    static Blur range(Grid grid, double density, Isotope isotope) {
        PositronRange range = isotope.range();
        return new Blur(axis -> {
            double voxel = grid.spacingMm(axis) * density;
            int reach = (int) Math.ceil(range.reachMm() / voxel - 0.5);
            return Smoothing.normalised(IntStream.rangeClosed(-reach, reach)
                    .mapToDouble(n -> range.integral((n + 0.5) * voxel) - range.integral((n - 0.5) * voxel))
                    .toArray());
        });
    }

    /**
     * Non-collinearity and the detectors, as one Gaussian. It brings the total to the scanner's measured resolution,
     * allowing for what voxels and interpolation blur already, and is never narrower than non-collinearity alone.
     */
    static Blur detection(Scanner scanner, Grid phantom, Grid fine) {
        return new Blur(axis -> {
            double voxel = fine.spacingMm(axis);
            double present = gridVarianceMm2(phantom, fine, axis);
            double total = axis == 2 ? scanner.axialResolutionFwhmMm() : scanner.resolutionFwhmMm();
            double left = total * total - present * Smoothing.FWHM_PER_SIGMA * Smoothing.FWHM_PER_SIGMA;
            return Smoothing.gaussianKernel(
                    Math.max(Scanner.nonCollinearityFwhmMm(scanner.layout()), Math.sqrt(Math.max(0, left))), voxel);
        });
    }

    /** The variance of the blur that voxels and interpolation give along an axis. */
    static double gridVarianceMm2(Grid phantom, Grid fine, int axis) {
        double voxel = fine.spacingMm(axis);
        double source = Math.min(SMOOTH_VOXEL_MM, phantom.spacingMm(axis));
        boolean resampled = axis == 2 || voxel < phantom.spacingMm(axis) - 1e-6;
        return voxel * voxel / 4 + (resampled ? source * source / 6 : 0);
    }

    /** The radial blur, in bins, from photons that enter the crystals at a slant and stop at an unknown depth. */
    static float[] parallax(Scanner scanner, int radial) {
        SinogramLayout layout = scanner.layout();
        double paths = CRYSTAL_PER_MM * scanner.crystalDepthMm();
        double ratio = paths / 2 / StrictMath.sinh(paths / 2);
        double depthSdMm = Math.sqrt(1 - ratio * ratio) / CRYSTAL_PER_MM;
        double sdMm = depthSdMm * Math.abs(layout.offsetMm(radial)) / layout.radiusMm() / Math.sqrt(2);
        double binMm = Math.PI * layout.halfChordMm(radial) / layout.detectorsPerRing();
        return Smoothing.gaussianKernel(Smoothing.FWHM_PER_SIGMA * Math.min(sdMm, 4 * binMm), binMm);
    }
}
