package org.merit.stats.outcome;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.stats.Matrices;

/**
 * Logistic regression by maximum likelihood: logit P = intercept + the regression's centred predictor.
 *
 * @param intercept the log odds of a case at the columns' means
 */
public record Logistic(Regression regression, double intercept) {
    /** One score and no penalty. */
    public static Logistic fit(boolean[] outcomes, double[] score) {
        return fit(outcomes, Covariates.of(score), 0);
    }

    /**
     * @param outcomes both must occur
     * @param x a row for each case, all finite
     * @param ridge ridge/2 × Σβ² is taken from the summed log-likelihood, where β is for columns scaled to an SD of 1.
     *     The intercept is free
     */
    public static Logistic fit(boolean[] outcomes, double[][] x, double ridge) {
        Covariates covariates = new Covariates(x, outcomes.length);
        int columns = covariates.columns();
        double[] start = new double[columns + 1];
        start[columns] = logOdds(outcomes);
        double[] withOne = new double[columns + 1];
        withOne[columns] = 1;
        IntFunction<double[]> rows = i -> {
            System.arraycopy(covariates.row(i), 0, withOne, 0, columns);
            return withOne;
        };
        Newton.Maximum fit = new Newton(beta -> likelihood(outcomes, rows, i -> 0, beta), columns, ridge).from(start);
        return new Logistic(covariates.describe(fit), fit.parameter(columns));
    }

    /** The a of logit P = a + offset. */
    static Newton.Maximum shift(boolean[] outcomes, double[] offsets) {
        double[] one = {1};
        double start = logOdds(outcomes) - Arrays.stream(offsets).average().orElseThrow();
        return new Newton(a -> likelihood(outcomes, i -> one, i -> offsets[i], a), 0, 0).from(new double[] {start});
    }

    public double probability(double... x) {
        return expit(intercept + regression.predictor(x));
    }

    public static double expit(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    private static double logOdds(boolean[] outcomes) {
        long positives =
                IntStream.range(0, outcomes.length).filter(i -> outcomes[i]).count();
        if (positives == 0 || positives == outcomes.length) {
            throw new IllegalArgumentException("Logistic regression needs both outcomes.");
        }
        return Math.log((double) positives / (outcomes.length - positives));
    }

    private static Newton.Point likelihood(
            boolean[] outcomes, IntFunction<double[]> rows, IntToDoubleFunction offset, double[] beta) {
        Newton.Point point = new Newton.Point(beta.length);
        for (int i = 0; i < outcomes.length; i++) {
            double[] x = rows.apply(i);
            double sign = outcomes[i] ? 1 : -1;
            double margin = sign * (offset.applyAsDouble(i) + Matrices.dot(beta, x));
            double small = Math.exp(-Math.abs(margin));
            double miss = (margin > 0 ? small : 1) / (1 + small);
            double weight = small / ((1 + small) * (1 + small));
            point.value += Math.min(margin, 0) - Math.log1p(small);
            for (int a = 0; a < x.length; a++) {
                point.gradient[a] += sign * miss * x[a];
                double weighted = weight * x[a];
                for (int b = 0; b <= a; b++) {
                    point.information[a][b] += weighted * x[b];
                }
            }
        }
        return point;
    }
}
