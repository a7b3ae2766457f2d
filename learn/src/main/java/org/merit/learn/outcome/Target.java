package org.merit.learn.outcome;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.stats.figure.Order;
import org.merit.stats.outcome.Classes;
import org.merit.stats.outcome.Concordance;
import org.merit.stats.outcome.Cox;
import org.merit.stats.outcome.Survival;

/**
 * Each row's outcome. The rows of one patient have the same.
 *
 * @param times of the event or the last contact; none for a binary outcome
 */
public record Target(boolean[] events, double[] times) {
    public static Target binary(boolean[] events) {
        return new Target(events, new double[0]);
    }

    public boolean isSurvival() {
        return times.length > 0;
    }

    public Target rows(int[] rows) {
        boolean[] picked = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            picked[i] = events[rows[i]];
        }
        return new Target(picked, isSurvival() ? Features.pick(times, rows) : times);
    }

    /** The rows of which it is known whether they had the event by a horizon. */
    public int[] knownBy(double horizon) {
        return Classes.byHorizon(survival(), horizon).known();
    }

    /** Whether each row was seen to have the event by a horizon. */
    Target by(double horizon) {
        boolean[] early = new boolean[events.length];
        for (int i = 0; i < early.length; i++) {
            early[i] = events[i] && times[i] <= horizon;
        }
        return binary(early);
    }

    /** A binary outcome is follow-up that ends at one time for all, so that Harrell's C is the AUC. */
    Survival survival() {
        return new Survival(isSurvival() ? times : new double[events.length], events);
    }

    /** What features are correlated with: 0 or 1, or the log-rank score, which is that less Nelson and Aalen's hazard. */
    double[] response() {
        double[] response = IntStream.range(0, events.length)
                .mapToDouble(i -> events[i] ? 1 : 0)
                .toArray();
        if (isSurvival()) {
            Cox featureless = Cox.fit(survival(), new double[events.length]);
            Arrays.setAll(response, i -> response[i] - featureless.baselineHazard(times[i]));
        }
        return response;
    }

    /** The AUC or Harrell's C, and ½ if no pair can be compared. */
    double concordance(double[] scores) {
        double value = Concordance.harrell(survival(), scores).value();
        return Double.isNaN(value) ? 0.5 : value;
    }

    /** The log-likelihood of log odds, or Breslow's partial log-likelihood of log hazard ratios. */
    double logLikelihood(double[] scores) {
        double sum = 0;
        if (!isSurvival()) {
            for (int i = 0; i < scores.length; i++) {
                sum += (events[i] ? scores[i] : 0) - logSum(0, scores[i]);
            }
            return sum;
        }
        int[] order = Order.descending(times);
        double atRisk = Double.NEGATIVE_INFINITY;
        int entered = 0;
        for (int i : order) {
            while (entered < order.length && times[order[entered]] >= times[i]) {
                atRisk = logSum(atRisk, scores[order[entered++]]);
            }
            sum += events[i] ? scores[i] - atRisk : 0;
        }
        return sum;
    }

    private static double logSum(double a, double b) {
        return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
    }
}
