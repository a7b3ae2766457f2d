package org.merit.stats.nogold;

import org.merit.core.InputException;

/**
 * Normal priors on one method's slope, intercept and logarithm of the noise SD, in true units. A value and its SD are
 * both NaN where nothing is known.
 */
public record Prior(
        String method,
        double slope,
        double slopeSd,
        double intercept,
        double interceptSd,
        double noiseSd,
        double logNoiseSdSd) {
    public Prior {
        check(method, "slope", slope, slopeSd);
        check(method, "intercept", intercept, interceptSd);
        check(method, "noise SD", noiseSd, logNoiseSdSd);
        if (noiseSd <= 0) {
            throw new InputException(
                    "The prior noise SD of " + method + " is " + noiseSd + ": give a positive number.");
        }
    }

    private static void check(String method, String what, double value, double sd) {
        boolean absent = Double.isNaN(value) && Double.isNaN(sd);
        if (!absent && !(Double.isFinite(value) && Double.isFinite(sd) && sd > 0)) {
            throw new InputException("The prior on the " + what + " of " + method
                    + " needs a finite value and a positive SD: give both, or neither.");
        }
    }
}
