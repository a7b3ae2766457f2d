package org.merit.stats.outcome;

import java.util.Arrays;
import org.merit.stats.Matrices;

/**
 * Proportional hazards (Cox, J R Stat Soc B 1972; 34:187). With r = exp(β'x), d tied events D and the risk set R, the
 * partial log-likelihood sums Σ_D β'x − Σ_l ln(Σ_R r − (l/d) Σ_D r) over the event times, for l from 0 to d − 1.
 * Without events every column is left out.
 */
public final class Cox {
    /** Breslow's rule drops the l/d terms, which shrinks coefficients when many events tie. */
    public enum Ties {
        EFRON,
        BRESLOW
    }

    private final Regression regression;
    private final StepFunction logHazard;

    private Cox(Regression regression, StepFunction logHazard) {
        this.regression = regression;
        this.logHazard = logHazard;
    }

    /** One score, Efron's ties and no penalty. */
    public static Cox fit(Survival survival, double[] score) {
        return fit(survival, Covariates.of(score), Ties.EFRON, 0);
    }

    /**
     * @param x a row for each case, all finite
     * @param ridge ridge/2 × Σβ² is taken from the summed log-likelihood, where β is for columns scaled to an SD of 1
     */
    public static Cox fit(Survival survival, double[][] x, Ties ties, double ridge) {
        Covariates covariates = new Covariates(x, survival.size());
        Regression regression = covariates.describe(
                new Newton(beta -> likelihood(survival, covariates, ties, beta), covariates.columns(), ridge)
                        .from(new double[covariates.columns()]));
        return new Cox(regression, logHazard(survival, x, regression));
    }

    public Regression regression() {
        return regression;
    }

    /** Breslow's cumulative hazard, Σ d / Σ_R r over the event times up to this one, of a case at the columns' means. */
    public double baselineHazard(double time) {
        return Math.exp(logHazard.at(time));
    }

    /** The probability of the event by this time, 1 − exp(−H₀ r). */
    public double risk(double time, double... x) {
        return -Math.expm1(-Math.exp(logHazard.at(time) + regression.predictor(x)));
    }

    private static Newton.Point likelihood(Survival survival, Covariates covariates, Ties ties, double[] beta) {
        Newton.Point point = new Newton.Point(beta.length);
        Sums atRisk = new Sums(beta.length);
        Sums tied = new Sums(beta.length);
        double[] mean = new double[beta.length];
        // Risks are relative to the highest so far, so that none overflows however far the coefficients run.
        double top = -Double.MAX_VALUE;
        for (int step = 0; step < survival.steps(); step++) {
            int events = survival.eventsAt(step);
            boolean shared = ties == Ties.EFRON && events > 1;
            double predictors = 0;
            for (int at = survival.start(step); at < survival.end(step); at++) {
                double[] x = covariates.row(survival.caseAt(at));
                double predictor = Matrices.dot(beta, x);
                if (predictor > top) {
                    atRisk.scale(Math.exp(top - predictor));
                    tied.scale(Math.exp(top - predictor));
                    top = predictor;
                }
                double risk = Math.exp(predictor - top);
                atRisk.add(risk, x);
                if (survival.event(survival.caseAt(at))) {
                    predictors += predictor;
                    for (int a = 0; a < x.length; a++) {
                        point.gradient[a] += x[a];
                    }
                    if (shared) {
                        tied.add(risk, x);
                    }
                }
            }
            point.value += predictors - events * top;
            for (int l = 0; l < events; l++) {
                double gone = shared ? (double) l / events : 0;
                double total = atRisk.zeroth - gone * tied.zeroth;
                double inverse = 1 / total;
                point.value -= Math.log(total);
                for (int a = 0; a < mean.length; a++) {
                    mean[a] = (atRisk.first[a] - gone * tied.first[a]) * inverse;
                    point.gradient[a] -= mean[a];
                    for (int b = 0; b <= a; b++) {
                        point.information[a][b] +=
                                (atRisk.second[a][b] - gone * tied.second[a][b]) * inverse - mean[a] * mean[b];
                    }
                }
            }
            if (shared) {
                tied.scale(0);
            }
        }
        return point;
    }

    private static StepFunction logHazard(Survival survival, double[][] x, Regression regression) {
        int steps = survival.steps();
        double[] times = new double[steps];
        double[] logs = new double[steps];
        double logRisk = Double.NEGATIVE_INFINITY;
        for (int step = 0; step < steps; step++) {
            for (int at = survival.start(step); at < survival.end(step); at++) {
                logRisk = logSum(logRisk, regression.predictor(x[survival.caseAt(at)]));
            }
            times[steps - 1 - step] = survival.timeOf(step);
            logs[steps - 1 - step] = Math.log(survival.eventsAt(step)) - logRisk;
        }
        for (int k = 1; k < steps; k++) {
            logs[k] = logSum(logs[k - 1], logs[k]);
        }
        return new StepFunction(Double.NEGATIVE_INFINITY, times, logs);
    }

    private static double logSum(double a, double b) {
        double larger = Math.max(a, b);
        return Double.isInfinite(larger) ? larger : larger + Math.log1p(Math.exp(-Math.abs(a - b)));
    }

    /** Σ r, Σ r x and the lower triangle of Σ r xx'. */
    private static final class Sums {
        private final double[] first;
        private final double[][] second;
        private double zeroth;

        Sums(int columns) {
            first = new double[columns];
            second = Matrices.zeros(columns, columns);
        }

        void add(double risk, double[] x) {
            zeroth += risk;
            for (int a = 0; a < x.length; a++) {
                double weighted = risk * x[a];
                first[a] += weighted;
                for (int b = 0; b <= a; b++) {
                    second[a][b] += weighted * x[b];
                }
            }
        }

        void scale(double factor) {
            zeroth *= factor;
            for (int a = 0; a < first.length; a++) {
                double[] row = second[a];
                first[a] *= factor;
                Arrays.setAll(row, b -> row[b] * factor);
            }
        }
    }
}
