package org.merit.measure.observer;

/** The eye's response E(f) = f^1.3 exp(−0.04 f²), with f in cycles a degree. */
final class EyeFilter {
    private EyeFilter() {}

    static double response(double cyclesPerDegree) {
        return StrictMath.pow(cyclesPerDegree, 1.3) * StrictMath.exp(-0.04 * cyclesPerDegree * cyclesPerDegree);
    }

    /** The NPWE template: each slice of Δ filtered by E², on the window's own FFT grid, so that it sums to 0. */
    static double[] template(double[] delta, Window window, ObserverSettings settings) {
        int[] size = {window.nx(), window.ny(), window.nz()};
        double pixelsPerDegree = Math.toRadians(settings.viewingDistanceMm()) / settings.displayPixelMm();
        double[] spectrum = Fourier.forward(delta, size, size);
        for (int v = 0; v < delta.length; v++) {
            double perMm = StrictMath.hypot(
                    frequency(v % size[0], size[0]) / window.spacingMm().x(),
                    frequency(v / size[0] % size[1], size[1])
                            / window.spacingMm().y());
            double e = response(perMm * window.pixelMm() * pixelsPerDegree);
            spectrum[2 * v] *= e * e;
            spectrum[2 * v + 1] *= e * e;
        }
        return Fourier.inverse(spectrum, size, size);
    }

    private static double frequency(int index, int size) {
        return (double) Math.min(index, size - index) / size;
    }
}
