package org.merit.pet.scanner;

import org.apache.commons.numbers.gamma.Erf;
import org.merit.core.Require;
import org.merit.core.image.Smoothing;

/**
 * Time-of-flight binning. The bins lie evenly about a line's midpoint, measured along the 3D line.
 *
 * @param fwhmPs the coincidence timing resolution
 */
public record TofBins(int count, double widthPs, double fwhmPs) {
    /** Half the speed of light: a delay of one picosecond moves the annihilation this far. */
    public static final double MM_PER_PS = 0.299792458 / 2;

    public TofBins {
        Require.between("The number of TOF bins", count, 2, 1024);
        Require.between("The TOF bin width in ps", widthPs, 1, 5000);
        Require.between("The timing resolution in ps", fwhmPs, 10, Math.min(5000, 100 * widthPs));
    }

    public double widthMm() {
        return widthPs * MM_PER_PS;
    }

    public double sigmaMm() {
        return fwhmPs * MM_PER_PS / Smoothing.FWHM_PER_SIGMA;
    }

    /** The bin coordinate of a distance from the midpoint: bin {@code j} covers {@code j} to {@code j + 1}. */
    public double coordinate(double distanceMm) {
        return distanceMm / widthMm() + count / 2.0;
    }

    /** The chance that an event at a distance from the midpoint falls in any bin. */
    public double coverage(double distanceMm) {
        double scale = 1 / (sigmaMm() * Math.sqrt(2));
        double reachMm = count * widthMm() / 2;
        return (Erf.value((reachMm - distanceMm) * scale) + Erf.value((reachMm + distanceMm) * scale)) / 2;
    }

    /** The timing Gaussian about a bin coordinate, integrated over a bin. */
    public double share(double coordinate, int bin) {
        double scale = widthMm() / (sigmaMm() * Math.sqrt(2));
        return (Erf.value((bin + 1 - coordinate) * scale) - Erf.value((bin - coordinate) * scale)) / 2;
    }
}
