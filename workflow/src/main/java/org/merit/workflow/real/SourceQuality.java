package org.merit.workflow.real;

import org.jspecify.annotations.Nullable;
import org.merit.io.image.StatedReconstruction;
import org.merit.pet.phantom.ImageNoise;

/**
 * The noise and blur that a patient's PET image carries before any simulation.
 *
 * @param noise null if no uniform tissue was found
 * @param blurFwhmMm NaN if it is unknown
 * @param reconstruction the header's words, or empty
 */
public record SourceQuality(@Nullable ImageNoise noise, double blurFwhmMm, Basis basis, String reconstruction) {
    /** How the blur is known, the best way first. */
    public enum Basis {
        STATED("stated in the table"),
        HEADER("the header's post-filter"),
        ESTIMATED("estimated from the noise"),
        UNKNOWN("unknown");

        private final String text;

        Basis(String text) {
            this.text = text;
        }

        public String text() {
            return text;
        }
    }

    static SourceQuality of(@Nullable ImageNoise noise, @Nullable Double statedMm, StatedReconstruction header) {
        if (statedMm != null) {
            return new SourceQuality(noise, statedMm, Basis.STATED, header.method());
        }
        if (!Double.isNaN(header.filterFwhmMm())) {
            return new SourceQuality(noise, header.filterFwhmMm(), Basis.HEADER, header.method());
        }
        double estimate = noise == null ? Double.NaN : noise.smoothnessFwhmMm();
        return new SourceQuality(
                noise, estimate, Double.isNaN(estimate) ? Basis.UNKNOWN : Basis.ESTIMATED, header.method());
    }
}
