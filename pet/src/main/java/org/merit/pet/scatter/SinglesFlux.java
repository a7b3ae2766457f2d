package org.merit.pet.scatter;

import java.util.List;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.pet.scanner.SinogramLayout;

/** The photons that reach each part of the detector with enough energy to be counted. */
public final class SinglesFlux {
    /**
     * The scattered photons that pass the energy window, for each unscattered one and each mean free path. With 0.2, a
     * pair's two photons give NEMA's phantom a scatter fraction of about a third.
     */
    private static final double BUILD_UP = 0.2;

    private final SinogramLayout layout;
    private final Sampling sampling;
    private final double[] ofDetector;
    private final double[] ofRing;

    public SinglesFlux(Medium medium, Workers workers) {
        layout = medium.layout();
        sampling = medium.sampling();
        int detectors = sampling.detectors();
        ofDetector = new double[detectors];
        ofRing = new double[sampling.rings(layout)];
        List<Double> flux = workers.map(
                detectors * ofRing.length,
                n -> flux(medium, sampling.position(medium.layout(), n / detectors, n % detectors)));
        double total = flux.stream().mapToDouble(Double::doubleValue).sum();
        for (int n = 0; n < flux.size() && total > 0; n++) {
            ofDetector[n % detectors] += flux.get(n) * detectors / total;
            ofRing[n / detectors] += flux.get(n) / detectors;
        }
    }

    /** The flux at an azimuth, over its mean around the ring. */
    public double around(double azimuth) {
        return between(ofDetector, sampling.detectorCoordinate(azimuth));
    }

    /** The photons through a square millimetre at a height, for one pair from each cubic millimetre of activity 1. */
    public double along(double heightMm) {
        return between(ofRing, sampling.ringCoordinate(layout, heightMm));
    }

    private static double between(double[] values, double coordinate) {
        int below = (int) coordinate;
        return values[below] + (coordinate - below) * (values[(below + 1) % values.length] - values[below]);
    }

    private static double flux(Medium medium, Vec3 detector) {
        Rays rays = new Rays(medium, detector);
        double sum = 0;
        for (int n = 0; n < rays.path.length; n++) {
            sum += medium.points().get(n).activity()
                    * rays.solidAngle[n]
                    * Compton.survival(rays.path[n])
                    * (1 + BUILD_UP * rays.path[n]);
        }
        return sum / (2 * Math.PI);
    }
}
