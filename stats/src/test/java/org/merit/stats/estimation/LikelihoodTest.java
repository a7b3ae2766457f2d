package org.merit.stats.estimation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.Matrices;

class LikelihoodTest {
    private static final double[][] H = {{4, 1}, {2, 2}, {1, 5}, {0, 3}};
    private static final double[] R = {1, 1, 2, 1};
    private static final double[] G = {47, 30, 41, 12};

    private static Likelihood of(double[][] h, double[] r, double[] g) {
        return new Likelihood(h[0].length, List.of(() -> Rows.of(h, r, g)), Workers.ONE);
    }

    private static Information information(double[][] h, double[] r, double[] x) {
        double[][] sum = new double[x.length][x.length];
        for (int m = 0; m < h.length; m++) {
            for (int i = 0; i < x.length; i++) {
                for (int j = 0; j < x.length; j++) {
                    sum[i][j] += h[m][i] * h[m][j] / (Matrices.dot(h[m], x) + r[m]);
                }
            }
        }
        return new Information(sum);
    }

    @Test
    void matchesNumPy() {
        // The expected values have six decimals.
        Likelihood likelihood = of(H, R, G);
        Prior prior = new Prior(new double[] {10, 5}, new double[] {4, 1});
        Information information = information(H, R, prior.means());
        assertThat(likelihood.maximum()).containsExactly(new double[] {10.493679, 4.683694}, within(1e-6));
        assertThat(likelihood.wiener(prior, information))
                .containsExactly(new double[] {10.238683, 4.859334}, within(1e-6));
        double[][] error = information.posteriorCovariance(prior);
        assertThat(error[0][0] + error[1][1]).isCloseTo(1.873293, within(1e-6));
        assertThat(information.bounds()).containsExactly(new double[] {1.552073, 0.934836}, within(1e-6));
    }

    @Test
    void oneRegionHasTheGammaClosedForms() {
        double[][] h = {{0.5}, {2}, {1.5}};
        double[] none = new double[3];
        double shape = 3;
        double rate = 2;
        Prior prior = new Prior(new double[] {shape / rate}, new double[] {shape / rate / rate});
        for (double[] g : new double[][] {{0, 0, 0}, {1, 0, 2}, {300, 1100, 870}}) {
            Likelihood likelihood = of(h, none, g);
            double total = Arrays.stream(g).sum();
            double mean = (shape + total) / (rate + 4);
            assertThat(likelihood.maximum()[0]).isCloseTo(total / 4, within(1e-5));
            assertThat(likelihood.map(prior)[0]).isCloseTo((shape + total - 1) / (rate + 4), within(1e-5));
            assertThat(likelihood.posteriorMean(prior)[0]).isCloseTo(mean, within(1e-5));
            assertThat(likelihood.wiener(prior, information(h, none, prior.means()))[0])
                    .isCloseTo(mean, within(1e-9));
        }
    }

    @Test
    void thePosteriorMeanMatchesAGridWithFewCounts() {
        double[] g = {9, 4, 7, 1};
        // Shapes 4 and 3, rates 2 and 3.
        Prior prior = new Prior(new double[] {2, 1}, new double[] {1, 1.0 / 3});
        double[] sums = new double[3];
        for (double a = 0.01; a < 8; a += 0.02) {
            for (double b = 0.005; b < 4; b += 0.01) {
                double log = 3 * Math.log(a) - 2 * a + 2 * Math.log(b) - 3 * b;
                for (int m = 0; m < g.length; m++) {
                    double mean = H[m][0] * a + H[m][1] * b + R[m];
                    log += g[m] * Math.log(mean) - mean;
                }
                sums[0] += a * Math.exp(log);
                sums[1] += b * Math.exp(log);
                sums[2] += Math.exp(log);
            }
        }
        double[] expected = {sums[0] / sums[2], sums[1] / sums[2]};
        // The posterior's SDs are about 0.5 and 0.25, and its peak lies 0.09 below its mean in the second.
        assertThat(of(H, R, g).posteriorMean(prior)).containsExactly(expected, within(0.01));
    }

    @Test
    void emNeverFallsKeepsTheSumAndEndsAtTheMaximum() {
        UniformRandomProvider random = new Seed(7).random();
        for (int round = 0; round < 60; round++) {
            int size = 1 + random.nextInt(5);
            double[][] h = new double[30][];
            Arrays.setAll(
                    h,
                    m -> random.doubles(size).map(u -> u < 0.4 ? 0 : (float) u).toArray());
            double level = round % 2 * 0.5;
            double[] r = DoubleStream.generate(() -> level).limit(h.length).toArray();
            double[] truth = random.doubles(size)
                    .map(u -> u < 0.3 ? 0 : Math.pow(100, u) / 10)
                    .toArray();
            double[] g = Arrays.stream(h)
                    .mapToDouble(row -> Matrices.dot(row, truth) + level)
                    .map(mean -> mean > 0 ? PoissonSampler.of(random, mean).sample() : 0)
                    .toArray();
            Likelihood likelihood = of(h, r, g);
            double[] x = random.doubles(size, 0.1, 5).toArray();
            for (int step = 0; step < 200; step++) {
                double before = likelihood.logarithm(x);
                x = likelihood.emStep(x);
                assertThat(likelihood.logarithm(x)).isGreaterThanOrEqualTo(before - 1e-9);
                if (level == 0) {
                    assertThat(Arrays.stream(Matrices.times(h, x)).sum())
                            .isCloseTo(Arrays.stream(g).sum(), within(1e-9));
                }
            }
            double[] best = likelihood.maximum();
            assertThat(Arrays.stream(best).min().orElseThrow()).isNotNegative();
            assertThat(likelihood.logarithm(best) - likelihood.logarithm(x)).isBetween(-1e-9, 0.05);
        }
    }

    @Test
    void aRegionThatNoBinSeesHasNoBoundAndItsPriorMean() {
        double[][] h = {{2, 0}, {3, 0}};
        double[] r = {0, 0};
        Likelihood likelihood = of(h, r, new double[] {4, 6});
        Prior prior = new Prior(new double[] {2, 7}, new double[] {1, 4});
        assertThat(information(h, r, prior.means()).bounds())
                .containsExactly(new double[] {Math.sqrt(0.4), Double.NaN}, within(1e-12));
        assertThat(likelihood.maximum()[0]).isCloseTo(2, within(1e-6));
        assertThat(likelihood.posteriorMean(prior)[1]).isCloseTo(7, within(1e-5));
    }
}
