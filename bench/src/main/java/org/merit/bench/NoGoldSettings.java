package org.merit.bench;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.merit.core.Seed;
import org.merit.stats.nogold.Readings;
import org.merit.stats.nogold.verdict.Scenario;
import org.merit.stats.nogold.verdict.TruthShape;

/** The simulated studies of {@link NoGoldRates}. The second method is always the best, or tied for it. */
final class NoGoldSettings {
    static final int BEST = 1;
    static final TruthShape BROAD = TruthShape.beta(1.5, 2);

    /** Noise SD over slope over the SD of Beta(1.5, 2), for the three methods of Hoppin et al. (2002). */
    private static final double[] THREE = DoubleStream.of(0.05 / 0.6, 0.03 / 0.7, 0.08 / 0.8)
            .map(nsr -> nsr / Math.sqrt(BROAD.distribution().getVariance()))
            .toArray();

    private static final int LESIONS = 4;

    /** Draws a study of so many patients. */
    @FunctionalInterface
    interface Setting {
        Readings draw(int patients, Seed seed);
    }

    private NoGoldSettings() {}

    /** The three methods, with this correlation between the noise of the first and the third. */
    static Scenario three(double correlation, TruthShape truth) {
        return scenario(correlation, truth, THREE);
    }

    private static Scenario scenario(double correlation, TruthShape truth, double... nsr) {
        double[][] matrix = new double[nsr.length][nsr.length];
        IntStream.range(0, nsr.length).forEach(k -> matrix[k][k] = 1);
        matrix[0][2] = correlation;
        matrix[2][0] = correlation;
        return new Scenario(List.of("A", "B", "C", "D", "E").subList(0, nsr.length), nsr, matrix, truth);
    }

    /** Settings that vary or break the model. Truth is skewed and noise independent unless the name says otherwise. */
    static Map<String, Setting> others() {
        TruthShape skewed = TruthShape.SKEWED;
        TruthShape logNormal = new TruthShape("log-normal", LogNormalDistribution.of(0, 0.8));
        Scenario plain = three(0, skewed);
        Map<String, Setting> all = new LinkedHashMap<>();
        all.put("Correlation 0.2", three(0.2, skewed)::draw);
        all.put("Correlation 0.35", three(0.35, skewed)::draw);
        all.put("Correlation 0.5", three(0.5, skewed)::draw);
        all.put("Beta(1.5, 2) truth", three(0, BROAD)::draw);
        all.put("Beta(1.5, 2) truth, correlation 0.4", three(0.4, BROAD)::draw);
        all.put("Beta(1.5, 2) truth, correlation 0.7", three(0.7, BROAD)::draw);
        all.put("J-shaped truth", three(0, TruthShape.beta(0.5, 3))::draw);
        all.put("J-shaped truth, correlation 0.7", three(0.7, TruthShape.beta(0.5, 3))::draw);
        all.put("Log-normal truth", three(0, logNormal)::draw);
        all.put("Log-normal truth, correlation 0.7", three(0.7, logNormal)::draw);
        all.put("Four methods", scenario(0, skewed, 0.36, 0.18, 0.43, 0.5)::draw);
        all.put("Four methods, correlation 0.7", scenario(0.7, skewed, 0.36, 0.18, 0.43, 0.5)::draw);
        all.put("Five methods, correlation 0.7", scenario(0.7, skewed, 0.36, 0.18, 0.43, 0.5, 0.4)::draw);
        all.put("Two tied for best", scenario(0, skewed, 0.25, 0.25, 0.43)::draw);
        all.put("Two tied for best, correlation 0.3", scenario(0.3, skewed, 0.25, 0.25, 0.43)::draw);
        all.put("Three tied", scenario(0, skewed, 0.3, 0.3, 0.3)::draw);
        all.put("Best method slightly curved", (n, seed) -> plain.draw(n, seed, curved(BEST, -0.04)));
        all.put("Best method curved", (n, seed) -> plain.draw(n, seed, curved(BEST, -0.1)));
        all.put("Second-best method curved", (n, seed) -> plain.draw(n, seed, curved(0, 0.1)));
        all.put(
                "Noise in proportion to the value",
                (n, seed) -> plain.draw(n, seed, (k, a, e) -> a + e * (a + 1.3) / 1.64));
        all.put("Heavy-tailed noise", (n, seed) -> plain.draw(n, seed, NoGoldSettings::heavy));
        all.put(
                "Normal truth, correlation 0.7, heavy tails",
                (n, seed) -> three(0.7, TruthShape.NORMAL).draw(n, seed, NoGoldSettings::heavy));
        all.put(
                "Normal truth, correlation 0.7, outliers in one",
                (n, seed) ->
                        three(0.7, TruthShape.NORMAL).draw(n, seed, (k, a, e) -> a + (k == 2 && e > 0.9 ? 8 * e : e)));
        all.put("Four lesions a patient", (n, seed) -> lesions(plain, n, seed));
        all.put("Four lesions, correlation 0.7", (n, seed) -> lesions(three(0.7, skewed), n, seed));
        all.put(
                "Four lesions, normal truth, correlation 0.7",
                (n, seed) -> lesions(three(0.7, TruthShape.NORMAL), n, seed));
        return all;
    }

    private static Scenario.Response curved(int method, double square) {
        return (k, value, noise) -> value + noise + (k == method ? square * value * value : 0);
    }

    /** Stretches the tails, to an excess kurtosis of 3 or more. */
    private static double heavy(int method, double value, double noise) {
        return value + 0.7 * noise * (1 + 0.13 * Math.pow(noise / THREE[method], 2));
    }

    /** A patient's lesions share the true value and 80% of the noise variance. */
    private static Readings lesions(Scenario scenario, int patients, Seed seed) {
        Readings shared = scenario.draw(patients, seed, (k, value, noise) -> value + Math.sqrt(0.8) * noise);
        Readings own =
                scenario.draw(LESIONS * patients, seed.derive("lesions"), (k, value, noise) -> Math.sqrt(0.2) * noise);
        double[][] values = new double[LESIONS * patients][];
        Arrays.setAll(
                values,
                i -> IntStream.range(0, own.methods().size())
                        .mapToDouble(k -> shared.values()[i / LESIONS][k] + own.values()[i][k])
                        .toArray());
        List<String> owners = IntStream.range(0, values.length)
                .mapToObj(i -> shared.patients().get(i / LESIONS))
                .toList();
        return new Readings(own.methods(), own.cases(), owners, values);
    }
}
