package org.merit.measure.observer;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.stats.estimation.ScanningLinear;

/** The signals that a scanning observer expects: spheres of height 1 under a Gaussian blur, or discs in one slice. */
final class Spheres {
    private static final int SIZES_PER_OCTAVE = 8;

    private Spheres() {}

    /** From 0.4 to 3 times the typical diameter, as far as they fit inside the window's shell. */
    static double[] diametersMm(ObserverSettings settings, Window window) {
        double most = 0.7
                * Math.min(
                        window.nx() * window.spacingMm().x(),
                        window.ny() * window.spacingMm().y());
        double[] diameters = IntStream.rangeClosed(-11, 13)
                .mapToDouble(i -> settings.signalDiameterMm() * StrictMath.pow(2, (double) i / SIZES_PER_OCTAVE))
                .filter(diameter -> diameter <= most)
                .toArray();
        if (diameters.length == 0) {
            throw new InputException("A signal of " + Numbers.plain(settings.signalDiameterMm())
                    + " mm does not fit in a region of " + window.describe()
                    + ". Lower signal_diameter_mm or raise region_mm.");
        }
        return diameters;
    }

    /** One in the middle of the window. */
    static Region region(ObserverSettings settings, Window window, double diameterMm) {
        double fwhm = settings.resolutionFwhmMm() > 0 ? settings.resolutionFwhmMm() : 1.5 * window.pixelMm();
        double sigma = Math.max(fwhm / Smoothing.FWHM_PER_SIGMA, diameterMm / 1000);
        Map<Double, Double> byRadius = new HashMap<>();
        double[] values = new double[window.voxels()];
        Arrays.setAll(
                values,
                v -> byRadius.computeIfAbsent(
                        window.offsetMm(v, Vec3.ZERO).length(),
                        r -> ScanningLinear.sphere(r, diameterMm / 2, sigma, window.nz() > 1)));
        return new Region(values, Vec3.ZERO);
    }
}
