package org.merit.trial.method;

import java.util.Map;
import org.merit.core.Numbers;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Volume;

/** An isotropic Gaussian filter. */
public record Gaussian(double fwhmMm) implements Method.FromImage {
    @Override
    public Volume apply(Volume image) {
        return Smoothing.gaussian(image, fwhmMm);
    }

    @Override
    public boolean isCheap() {
        return true;
    }

    @Override
    public Map<String, Object> settings() {
        return Map.of("gaussian", Map.of("fwhm_mm", fwhmMm));
    }

    @Override
    public String description() {
        return "a Gaussian filter of " + Numbers.plain(fwhmMm) + " mm";
    }
}
