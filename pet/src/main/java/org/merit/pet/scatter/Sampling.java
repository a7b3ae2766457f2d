package org.merit.pet.scatter;

import org.merit.core.image.Vec3;
import org.merit.pet.scanner.SinogramLayout;

/**
 * How finely scatter is computed.
 *
 * @param pointMm the distance between scatter points
 * @param detectors the coarse detectors around a ring
 * @param ringGapMm the greatest distance between coarse rings, the outer two of which lie at the scanner's ends
 */
public record Sampling(double pointMm, int detectors, double ringGapMm) {
    /** So many points and ring gaps to a ring's radius: small scanners see small things. */
    public static Sampling of(SinogramLayout layout, double pointsPerRadius, int detectors, double gapsPerRadius) {
        return new Sampling(layout.radiusMm() / pointsPerRadius, detectors, layout.radiusMm() / gapsPerRadius);
    }

    public int rings(SinogramLayout layout) {
        return 1 + (int) Math.ceil(layout.axialFovMm() / ringGapMm);
    }

    /** The place of a height among the coarse rings, from 0 to just under the last. */
    public double ringCoordinate(SinogramLayout layout, double heightMm) {
        int gaps = rings(layout) - 1;
        return Math.max(0, Math.min(gaps - 1e-4, (heightMm / layout.axialFovMm() + 0.5) * gaps));
    }

    /** The place of an azimuth among the coarse detectors, from 0 up to their number. */
    double detectorCoordinate(double azimuth) {
        double turns = azimuth / (2 * Math.PI);
        return Math.min(detectors - 1e-9, (turns - Math.floor(turns)) * detectors);
    }

    Vec3 position(SinogramLayout layout, int ring, int detector) {
        double azimuth = 2 * Math.PI * detector / detectors;
        return new Vec3(
                layout.radiusMm() * StrictMath.cos(azimuth),
                layout.radiusMm() * StrictMath.sin(azimuth),
                layout.axialFovMm() * (ring / (rings(layout) - 1.0) - 0.5));
    }
}
