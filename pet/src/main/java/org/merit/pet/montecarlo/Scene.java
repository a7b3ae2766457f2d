package org.merit.pet.montecarlo;

import org.jspecify.annotations.Nullable;
import org.merit.core.image.Volume;
import org.merit.pet.scan.Isotope;

/**
 * What is in the scanner, in the scanner's frame.
 *
 * @param attenuation per cm at 511 keV on an aligned grid, or null for a source in air
 */
public record Scene(Source source, @Nullable Volume attenuation, Isotope isotope) {
    public Scene {
        if (attenuation != null && !attenuation.grid().isAligned()) {
            throw new IllegalArgumentException("The attenuation's grid must be aligned");
        }
    }
}
