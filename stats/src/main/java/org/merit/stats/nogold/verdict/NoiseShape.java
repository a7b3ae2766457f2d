package org.merit.stats.nogold.verdict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.stats.Numbers;
import org.merit.stats.nogold.Fit;

/**
 * Whether the noise is what the model takes it for: normal, and unrelated to the value.
 *
 * @param funnel positive when noise grows with the value: the methods' squared residuals, pooled, against the rank of t
 * @param curve the strongest quadratic trend of a residual in t that shared noise does not explain, adjusted for the
 *     number of methods
 * @param tails the strongest skewness or excess kurtosis in what the first principal component leaves of a method,
 *     adjusted likewise
 * @param tailed that method
 * @param worstCase the case where it strays furthest from the others
 */
public record NoiseShape(Check funnel, Check curve, int curved, Check tails, int tailed, int worstCase) {
    /** The approximations to skewness and kurtosis break down below this many cases. */
    private static final int LEAST_CASES = 8;

    static NoiseShape of(Columns columns, Fit fit) {
        int cases = columns.cases();
        Patients patients = columns.patients();
        double[] t = Vectors.standardised(Vectors.of(cases, fit::t));
        // Shared noise bends residuals along the posterior mean, so that shape is taken out.
        double[] bend = Vectors.without(Vectors.times(t, t), t, fit.posteriorMeans());
        double[] spread = new double[cases];
        List<Check> curves = new ArrayList<>();
        List<Check> tails = new ArrayList<>();
        for (int k = 0; k < columns.methods(); k++) {
            int method = k;
            double[] residual = Vectors.standardised(Vectors.of(cases, i -> fit.residual(i, method)));
            spread = Vectors.plus(spread, 1, Vectors.times(residual, residual));
            curves.add(Check.twoSided(patients.z(Vectors.times(residual, bend))));
            tails.add(tails(stray(columns, k), patients));
        }
        int curved = strongest(curves);
        int tailed = strongest(tails);
        double[] stray = stray(columns, tailed);
        int worst = Collections.max(
                IntStream.range(0, cases).boxed().toList(), Comparator.comparingDouble(i -> Math.abs(stray[i])));
        double[] sizes = Arrays.stream(spread).map(Math::sqrt).toArray();
        double funnel = patients.z(Vectors.times(Vectors.centred(sizes), Vectors.centred(Numbers.ranks(t))));
        return new NoiseShape(
                Check.twoSided(funnel),
                curves.get(curved).worstOf(columns.methods()),
                curved,
                tails.get(tailed).worstOf(columns.methods()),
                tailed,
                worst);
    }

    /** No fit is used here, since a fit may take one method's outliers for the truth and leave clean residuals. */
    private static double[] stray(Columns columns, int method) {
        return Vectors.standardised(Vectors.without(columns.of(method), columns.component()));
    }

    private static int strongest(List<Check> checks) {
        return checks.indexOf(Collections.min(checks, Comparator.comparingDouble(Check::p)));
    }

    private static Check tails(double[] x, Patients patients) {
        if (x.length < LEAST_CASES) {
            return new Check(0, 0, 1);
        }
        double[] third = Vectors.of(x.length, i -> x[i] * (x[i] * x[i] - 3));
        double[] fourth = Vectors.of(x.length, i -> x[i] * x[i] * (x[i] * x[i] - 6) + 3);
        Check skew = Check.twoSided(skewnessZ(Vectors.mean(third), effective(third, patients)));
        Check kurtosis = Check.upper(kurtosisZ(Vectors.mean(fourth) + 3, effective(fourth, patients)));
        return (skew.p() < kurtosis.p() ? skew : kurtosis).worstOf(2);
    }

    private static double effective(double[] terms, Patients patients) {
        return Math.max(LEAST_CASES, terms.length / patients.designEffect(terms));
    }

    /** D'Agostino's transform of the skewness of n normal values to a standard normal one. */
    static double skewnessZ(double skewness, double n) {
        double y = skewness * Math.sqrt((n + 1) * (n + 3) / (6 * (n - 2)));
        double kurtosis = 3 * (n * n + 27 * n - 70) * (n + 1) * (n + 3) / ((n - 2) * (n + 5) * (n + 7) * (n + 9));
        double w2 = Math.sqrt(2 * (kurtosis - 1)) - 1;
        double x = y * Math.sqrt((w2 - 1) / 2);
        return Math.log(x + Math.hypot(x, 1)) / Math.sqrt(Math.log(w2) / 2);
    }

    /** Anscombe and Glynn's transform of the kurtosis; very light tails give minus infinity. */
    static double kurtosisZ(double kurtosis, double n) {
        double variance = 24 * n * (n - 2) * (n - 3) / ((n + 1) * (n + 1) * (n + 3) * (n + 5));
        double x = (kurtosis - 3 * (n - 1) / (n + 1)) / Math.sqrt(variance);
        double skew = 6
                * (n * n - 5 * n + 2)
                / ((n + 7) * (n + 9))
                * Math.sqrt(6 * (n + 3) * (n + 5) / (n * (n - 2) * (n - 3)));
        double a = 6 + 8 / skew * (2 / skew + Math.sqrt(1 + 4 / (skew * skew)));
        double base = Math.max(0, 1 + x * Math.sqrt(2 / (a - 4)));
        return (1 - 2 / (9 * a) - Math.cbrt((1 - 2 / a) / base)) / Math.sqrt(2 / (9 * a));
    }
}
