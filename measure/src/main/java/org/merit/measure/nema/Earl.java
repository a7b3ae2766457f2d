package org.merit.measure.nema;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** EARL's bands for the recovery of F-18, which hold for spheres at about ten times the background. */
public final class Earl {
    /** Limits for the spheres from 10 to 37 mm; standard 1 has none for the peak. */
    private static final Map<String, List<Double>> LIMITS = Map.of(
            "1 mean", List.of(0.27, 0.43, 0.44, 0.60, 0.57, 0.73, 0.63, 0.78, 0.72, 0.85, 0.76, 0.89),
            "1 max", List.of(0.34, 0.57, 0.59, 0.85, 0.73, 1.01, 0.83, 1.09, 0.91, 1.13, 0.95, 1.16),
            "2 mean", List.of(0.39, 0.61, 0.63, 0.86, 0.76, 0.97, 0.80, 0.99, 0.82, 0.97, 0.85, 1.00),
            "2 max", List.of(0.52, 0.88, 0.85, 1.22, 1.00, 1.38, 1.01, 1.32, 1.01, 1.26, 1.05, 1.29),
            "2 peak", List.of(0.27, 0.41, 0.45, 0.70, 0.75, 0.99, 0.90, 1.10, 0.90, 1.10, 0.90, 1.10));

    private Earl() {}

    /** Limits that belong to the band. */
    public record Band(double lower, double upper) {
        public boolean holds(double recovery) {
            return recovery >= lower && recovery <= upper;
        }
    }

    /** The band of standard 1 or 2 for "mean", "max" or "peak", if there is one. */
    public static Optional<Band> band(int standard, String measure, double diameterMm) {
        int at = 2 * Design.SPHERES_MM.indexOf(diameterMm);
        return Optional.ofNullable(LIMITS.get(standard + " " + measure))
                .map(limits -> new Band(limits.get(at), limits.get(at + 1)));
    }
}
