package org.merit.stats.nogold;

import org.merit.core.InputException;

/** The least and greatest possible true value. Without priors or calibration cases they only relabel a fit. */
public record Bounds(double low, double high) {
    public static final Bounds UNIT = new Bounds(0, 1);

    public Bounds {
        if (!(low < high) || !Double.isFinite(high - low)) {
            throw new InputException("The bounds of the true values are " + low + " and " + high
                    + ": give two finite numbers, the lower first.");
        }
    }

    public double width() {
        return high - low;
    }
}
