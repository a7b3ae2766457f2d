package org.merit.learn.outcome;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.stats.Matrices;
import org.merit.stats.outcome.Cox;
import org.merit.stats.outcome.Logistic;
import org.merit.stats.outcome.Regression;

/**
 * A ridge regression. The score is the log odds, or for Cox's model the log hazard ratio.
 *
 * @param times the distinct times of events, rising, and then the last follow-up; none for a binary outcome
 * @param hazards the cumulative hazard of the score 0 at each of those times
 */
public record Linear(double[] coefficients, double intercept, double[] times, double[] hazards) implements Scorer {
    static Linear fit(double[][] rows, Target target, double ridge) {
        if (!target.isSurvival()) {
            Logistic fit = Logistic.fit(target.events(), rows, ridge);
            return of(fit.regression(), fit.intercept(), new double[0], new double[0]);
        }
        Cox fit = Cox.fit(target.survival(), rows, Cox.Ties.EFRON, ridge);
        double last = Arrays.stream(target.times()).max().orElseThrow();
        double[] times = IntStream.range(0, rows.length)
                .mapToDouble(i -> target.events()[i] ? target.times()[i] : last)
                .sorted()
                .distinct()
                .toArray();
        return of(
                fit.regression(),
                0,
                times,
                Arrays.stream(times).map(fit::baselineHazard).toArray());
    }

    private static Linear of(Regression regression, double atMeans, double[] times, double[] hazards) {
        double[] coefficients = regression.coefficients();
        return new Linear(coefficients, atMeans - Matrices.dot(coefficients, regression.means()), times, hazards);
    }

    @Override
    public double score(double[] features) {
        return intercept + Matrices.dot(coefficients, features);
    }

    /** The probability of the outcome, or of the event by the horizon. NaN beyond the follow-up that was fitted. */
    double risk(double score, double horizon) {
        if (times.length == 0) {
            return Logistic.expit(score);
        }
        if (!(horizon <= times[times.length - 1])) {
            return Double.NaN;
        }
        int passed = (int) Arrays.stream(times).filter(time -> time <= horizon).count();
        return passed == 0 ? 0 : -Math.expm1(-hazards[passed - 1] * Math.exp(score));
    }

    @Override
    public boolean takes(int features) {
        return coefficients.length == features && times.length == hazards.length;
    }
}
