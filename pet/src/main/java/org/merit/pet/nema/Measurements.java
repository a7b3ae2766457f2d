package org.merit.pet.nema;

import java.util.Map;
import org.merit.pet.reconstruction.Reconstruction;

/** What was measured on a real scanner, and how its image-quality phantom was scanned. */
public record Measurements(Map<Figure, Entry> entries, ImageProtocol protocol) {
    public Measurements {
        entries = Map.copyOf(entries);
    }

    /** A figure with its credit. */
    public record Entry(double value, String source) {}

    /**
     * The fill, scan and reconstruction of the image-quality test.
     *
     * @param coldSpheres whether the two largest hold plain water
     * @param ownReconstruction whether the reconstruction is that of the measurement, rather than Merit's default
     */
    public record ImageProtocol(
            double sphereRatio,
            boolean coldSpheres,
            double backgroundKBqPerMl,
            double durationS,
            Reconstruction reconstruction,
            boolean ownReconstruction) {}

    /** NaN if it was not measured. */
    public double value(Figure figure) {
        Entry entry = entries.get(figure);
        return entry == null ? Double.NaN : entry.value();
    }
}
