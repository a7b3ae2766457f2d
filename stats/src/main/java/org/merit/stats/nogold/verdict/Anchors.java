package org.merit.stats.nogold.verdict;

import java.util.List;
import java.util.Optional;
import org.merit.stats.Estimate;
import org.merit.stats.nogold.Calibration;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Prior;
import org.merit.stats.nogold.Readings;

/**
 * What is known of the slopes from outside the patients. Whatever the noise, the more precise of two methods has the
 * larger slope over the SD of its readings, so slopes known well enough rank methods even when the truth is normal.
 */
final class Anchors {
    private static final double STANDARD_ERRORS = 2;
    private static final int LEAST_CALIBRATION_CASES = 5;

    private final Readings readings;
    private final Model model;
    private final Columns columns;
    private final double[] sd;

    Anchors(Readings readings, Model model) {
        this.readings = readings;
        this.model = model;
        columns = new Columns(readings);
        double[][] values = readings.values();
        sd = Vectors.of(columns.methods(), k -> {
            double[] centred = Vectors.centred(Vectors.of(values.length, i -> values[i][k]));
            return Math.sqrt(Vectors.dot(centred, centred) / values.length);
        });
    }

    /** Whether priors or calibration cases by themselves put this method ahead of each of the others. */
    boolean putAhead(int method, List<Integer> others) {
        return others.stream().allMatch(other -> byPriors(method, other) || byCalibration(method, other));
    }

    private boolean byPriors(int method, int other) {
        return prior(method)
                .flatMap(own -> prior(other).map(rival -> {
                    double lead = Math.log(Math.abs(own.slope() * sd[other] / (rival.slope() * sd[method])));
                    double se = Math.hypot(own.slopeSd() / own.slope(), rival.slopeSd() / rival.slope());
                    return lead > STANDARD_ERRORS * Math.hypot(se, sdRatioError(method, other));
                }))
                .orElse(false);
    }

    private Optional<Prior> prior(int method) {
        return model.priors().stream()
                .filter(prior -> prior.method().equals(readings.methods().get(method)))
                .findFirst();
    }

    private boolean byCalibration(int method, int other) {
        Calibration known = model.calibration();
        if (known == null || known.truth().length < LEAST_CALIBRATION_CASES) {
            return false;
        }
        int n = known.truth().length;
        double[] truth = Vectors.standardised(known.truth());
        double[] own = Vectors.of(n, i -> known.values()[i][method] / sd[method]);
        double[] rival = Vectors.of(n, i -> known.values()[i][other] / sd[other]);
        double ownSlope = Vectors.dot(own, truth) / n;
        double rivalSlope = Vectors.dot(rival, truth) / n;
        double[] rest = Vectors.without(Vectors.plus(own, -ownSlope / rivalSlope, rival), truth);
        double se = Math.sqrt(Vectors.dot(rest, rest) / (n - 2) / n) / Math.abs(ownSlope);
        return Math.log(Math.abs(ownSlope / rivalSlope))
                > Math.hypot(Estimate.tQuantile(n - 2) * se, STANDARD_ERRORS * sdRatioError(method, other));
    }

    /** The standard error of the logarithm of the ratio of two methods' SDs. */
    private double sdRatioError(int method, int other) {
        double[] own = columns.of(method);
        double[] rival = columns.of(other);
        double[] terms = Vectors.of(own.length, i -> (own[i] * own[i] - rival[i] * rival[i]) / 2);
        return Math.sqrt(Vectors.dot(terms, terms) * columns.patients().designEffect(terms)) / own.length;
    }
}
