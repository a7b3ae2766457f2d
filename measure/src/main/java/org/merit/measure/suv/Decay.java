package org.merit.measure.suv;

import org.merit.core.Require;

/** Radioactive decay of one nuclide. */
public record Decay(double halfLifeS) {
    public Decay {
        Require.positive("The half-life", halfLifeS);
    }

    /** The share of the activity that is left after a time; above 1 for a negative time. */
    public double left(double seconds) {
        return Math.exp(-rate() * seconds);
    }

    /**
     * The time into a frame of length T at which the activity equals its mean over the frame:
     * ln(LT / (1 - exp(-LT))) / L, with L = ln 2 / half-life. It is a little under T / 2.
     */
    public double meanTimeS(double durationS) {
        double decays = rate() * durationS;
        return decays == 0 ? 0 : Math.log(decays / -Math.expm1(-decays)) / rate();
    }

    private double rate() {
        return Math.log(2) / halfLifeS;
    }
}
