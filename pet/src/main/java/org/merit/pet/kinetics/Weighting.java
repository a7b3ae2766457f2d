package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.Locale;

/** How a compartment fit weighs the frames. */
public enum Weighting {
    /** The inverse of a frame's variance if it is counting noise: duration times decay over the concentration. */
    COUNTS,
    /** Duration times decay. */
    DURATION,
    EQUAL;

    /** Noise does not vanish with the signal, since scatter and randoms remain: a frame counts as this share of the peak at least. */
    private static final double FLOOR = 0.1;

    public static Weighting named(String name) {
        return Choices.named(name, "a weighting", values(), Weighting::text);
    }

    /** The spelling in files, tables and options. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Weights with a mean of 1, for a curve with little noise. */
    double[] weights(Frames frames, double[] smooth) {
        double peak = Arrays.stream(smooth).max().orElse(0);
        double[] weights = new double[frames.count()];
        for (int n = 0; n < weights.length; n++) {
            double exposure = frames.get(n).durationMin() * Math.max(1e-100, frames.meanDecay(n));
            double level = this == COUNTS && peak > 0 ? Math.max(smooth[n] / peak, FLOOR) : 1;
            weights[n] = this == EQUAL ? 1 : exposure / level;
        }
        double mean = Arrays.stream(weights).average().orElseThrow();
        return Arrays.stream(weights).map(weight -> weight / mean).toArray();
    }
}
