package org.merit.stats.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.merit.stats.Matrices;
import org.merit.stats.Numbers;

/** The columns of a regression, centred and scaled to a sample SD of 1. A constant column becomes zeros. */
final class Covariates {
    private final double[][] rows;
    private final double[] means;
    private final double[] sds;

    Covariates(double[][] x, int cases) {
        if (x.length != cases || cases == 0) {
            throw new IllegalArgumentException("A regression needs a row for each case, and at least one case.");
        }
        means = new double[x[0].length];
        sds = new double[means.length];
        rows = Matrices.zeros(cases, means.length);
        double[] column = new double[cases];
        for (int j = 0; j < means.length; j++) {
            for (int i = 0; i < cases; i++) {
                column[i] = x[i][j];
            }
            double mean = Arrays.stream(column).sum() / cases;
            if (!Double.isFinite(mean)) {
                throw new IllegalArgumentException("Column " + j + " holds a value that is not finite.");
            }
            means[j] = mean;
            if (!Numbers.isConstant(column)) {
                double size = Numbers.size(column);
                double squares = Arrays.stream(column)
                        .map(value -> (value - mean) / size)
                        .map(value -> value * value)
                        .sum();
                sds[j] = size * Math.sqrt(squares / (cases - 1));
                for (int i = 0; i < cases; i++) {
                    rows[i][j] = (column[i] - mean) / sds[j];
                }
            }
        }
    }

    /** One column as rows. */
    static double[][] of(double[] column) {
        return Arrays.stream(column).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
    }

    int columns() {
        return means.length;
    }

    double[] row(int i) {
        return rows[i];
    }

    /** The fit in the columns' own units. Parameters after the columns, such as an intercept, are no terms. */
    Regression describe(Newton.Maximum fit) {
        List<Regression.Term> terms = new ArrayList<>();
        for (int j = 0; j < columns(); j++) {
            terms.add(
                    sds[j] == 0 || Double.isNaN(fit.se(j))
                            ? new Regression.Term(0, Double.NaN, means[j], sds[j], true)
                            : new Regression.Term(
                                    fit.parameter(j) / sds[j],
                                    fit.separated() ? Double.NaN : fit.se(j) / sds[j],
                                    means[j],
                                    sds[j],
                                    false));
        }
        return new Regression(terms, fit.value(), fit.startValue(), fit.scoreChiSquare(), fit.separated());
    }
}
