package org.merit.stats.nogold;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectiveTest {
    @ParameterizedTest
    @CsvSource({"BETA,INDEPENDENT", "BETA,CORRELATED", "TRUNCATED_NORMAL,INDEPENDENT", "TRUNCATED_NORMAL,CORRELATED"})
    void gradientMatchesCentralDifferences(Family family, Noise noise) {
        Readings readings = Cohorts.of(Cohorts.simulate(40, 1, 0.05, 0.03, 0.08, 0.1));
        Model model = new Model(
                family,
                new Bounds(-0.2, 1.5),
                List.of(
                        new Prior("B", 2, 0.3, 1, 0.2, 0.1, 0.5),
                        new Prior("D", Double.NaN, Double.NaN, 3, 1, 0.3, 0.4)),
                new Calibration(new double[] {0.2, 0.7}, new double[][] {{0.2, 1.5, 2.5, 4}, {0.8, 2.4, 4, 5.5}}));
        Objective objective = Objective.of(readings, new Standardised(readings), model, noise);
        double[] x = new Starts(objective).factor().get(0);
        Random random = new Random(2);
        Arrays.setAll(x, i -> x[i] + 0.1 * random.nextDouble());
        double[] gradient = objective.at(x, IntegralTable.Accuracy.REPORT).gradient();
        for (int i = 0; i < x.length; i++) {
            double[] up = x.clone();
            double[] down = x.clone();
            up[i] += 1e-5;
            down[i] -= 1e-5;
            double rise = objective.at(up, IntegralTable.Accuracy.REPORT).value()
                    - objective.at(down, IntegralTable.Accuracy.REPORT).value();
            assertEquals(rise / 2e-5, gradient[i], 1e-4, "coordinate " + i);
        }
    }

    private static double logIntegral(Truth truth, double s, double t) {
        IntegralTable table = new IntegralTable(truth, s, IntegralTable.Accuracy.REPORT);
        table.add(t, 1);
        return table.logs;
    }

    @Test
    void truncatedNormalMatchesItsClosedForm() {
        Random random = new Random(3);
        for (int trial = 0; trial < 300; trial++) {
            double mu = -1 + 3 * random.nextDouble();
            double tau = 0.05 * Math.pow(60, random.nextDouble());
            double s = Math.pow(10, -6 * random.nextDouble());
            double t = trial % 2 == 0 ? random.nextDouble() : random.nextInt(2) + 6 * s * random.nextGaussian();
            double variance = tau * tau + s * s;
            NormalDistribution posterior =
                    NormalDistribution.of((mu * s * s + t * tau * tau) / variance, tau * s / Math.sqrt(variance));
            double expected = Math.log(s / Math.sqrt(variance))
                    - (t - mu) * (t - mu) / (2 * variance)
                    + Math.log(posterior.probability(0, 1)
                            / NormalDistribution.of(mu, tau).probability(0, 1));
            assertEquals(
                    expected, logIntegral(new TruncatedTruth(mu, tau), s, t), 1e-7, mu + " " + tau + " " + s + " " + t);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1,1,0.02,-0.6",
        "1.1,50,0.001,0.0005",
        "50,1.3,0.01,-0.3",
        "50,50,0.2,0.1",
        "2.5,1.5,1e-7,0.4",
        "1.2,3,0.03,1.05",
        "3,2,5,-4"
    })
    void betaMatchesAFineMidpointRule(double alpha, double beta, double s, double t) {
        BetaDistribution density = BetaDistribution.of(alpha, beta);
        double low = Math.max(0, Math.min(t, 1) - 20 * s);
        double width = Math.min(1, Math.max(t, 0) + 20 * s) - low;
        int nodes = 20_000;
        double sum = 0;
        for (int i = 0; i < nodes; i++) {
            double x = (i + 0.5) / nodes;
            double a = low + width * x * x * (3 - 2 * x);
            sum += 6 * x * (1 - x) * Math.exp(density.logDensity(a) - (a - t) * (a - t) / (2 * s * s));
        }
        // The midpoint rule itself is good to about 2e-6 where the integrand hugs an end.
        assertEquals(Math.log(sum * width / nodes), logIntegral(new BetaTruth(alpha, beta), s, t), 3e-6);
    }
}
