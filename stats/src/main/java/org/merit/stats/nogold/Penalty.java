package org.merit.stats.nogold;

import java.util.List;
import org.merit.core.InputException;

/** One method's {@link Prior}, in standard units. */
final class Penalty {
    private final Prior prior;
    private final int column;
    private final double centre;
    private final double scale;
    private final Bounds bounds;

    Penalty(Prior prior, List<String> methods, Standardised data, Bounds bounds) {
        int method = methods.indexOf(prior.method());
        if (method < 0) {
            throw new InputException("There is a prior for " + prior.method() + ", which is not among the methods: "
                    + String.join(", ", methods) + ".");
        }
        this.prior = prior;
        this.bounds = bounds;
        column = data.column[method];
        centre = data.centre[method];
        scale = data.scale[method];
    }

    /** Subtracts half the square of each distance from the prior, in its SDs. There is no Jacobian term. */
    void addTo(Gradient gradient, Parameters p) {
        double perSlope = scale / bounds.width();
        double slope = p.slope[column] * perSlope;
        double intercept = centre + scale * p.intercept[column] - slope * bounds.low();
        double variance = p.covariance(column, column);
        double bySlope = pull(gradient, slope - prior.slope(), prior.slopeSd());
        double byIntercept = pull(gradient, intercept - prior.intercept(), prior.interceptSd());
        double byNoise = pull(gradient, Math.log(scale * Math.sqrt(variance) / prior.noiseSd()), prior.logNoiseSdSd());
        gradient.slope[column] += (bySlope - byIntercept * bounds.low()) * perSlope;
        gradient.intercept[column] += byIntercept * scale;
        for (int l = 0; l <= column; l++) {
            gradient.factor[column][l] += byNoise * p.factor[column][l] / variance;
        }
    }

    /** Adds one term to the value, and returns its derivative. */
    private static double pull(Gradient gradient, double distance, double sd) {
        if (Double.isNaN(sd)) {
            return 0;
        }
        double z = distance / sd;
        gradient.value -= z * z / 2;
        return -z / sd;
    }
}
