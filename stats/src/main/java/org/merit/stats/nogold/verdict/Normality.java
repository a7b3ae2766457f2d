package org.merit.stats.nogold.verdict;

/**
 * The Jarque-Bera test of the methods' first principal component, P (skewness²/6 + excess kurtosis²/24). Each term is
 * divided by its design effect where patients have several cases. With normal truth, correlated noise allows no
 * ranking.
 */
public record Normality(double skewness, double excessKurtosis, Check test) {
    static Normality of(Columns columns) {
        double[] x = columns.component();
        double[] third = Vectors.of(x.length, i -> x[i] * (x[i] * x[i] - 3));
        double[] fourth = Vectors.of(x.length, i -> x[i] * x[i] * (x[i] * x[i] - 6) + 3);
        double skewness = Vectors.mean(third);
        double kurtosis = Vectors.mean(fourth);
        double perCase = skewness * skewness / 6 / columns.patients().designEffect(third)
                + kurtosis * kurtosis / 24 / columns.patients().designEffect(fourth);
        return new Normality(skewness, kurtosis, Check.chiSquared(x.length * perCase, 2));
    }
}
