package org.merit.stats.power;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;

/** The power to place a kappa against a stated value, by its t interval over cases on Fisher's z scale. */
public final class KappaPower {
    private static final int MOST_CATEGORIES = 20;

    private KappaPower() {}

    /**
     * @param against the value to which the hypothesis's effect and margin are added
     * @param perCase for a number of readers, K times the variance of their kappa over samples of K cases
     */
    public static PowerModel model(Hypothesis hypothesis, double against, IntToDoubleFunction perCase) {
        double kappa = against + hypothesis.effect();
        double low = z(against - hypothesis.margin());
        double high = hypothesis.aim() == Aim.EQUIVALENCE ? z(against + hypothesis.margin()) : 2 * z(against) - low;
        Hypothesis onZ =
                new Hypothesis(hypothesis.aim(), z(kappa) - (low + high) / 2, (high - low) / 2, hypothesis.alpha());
        Map<Integer, Double> variances = new ConcurrentHashMap<>();
        double stretch = Math.pow(1 - kappa * kappa, -2);
        return (readers, cases) ->
                onZ.power(stretch * variances.computeIfAbsent(readers, perCase::applyAsDouble) / cases, cases - 1.0);
    }

    private static double z(double kappa) {
        if (!(Math.abs(kappa) < 1)) {
            throw new InputException(
                    "A kappa must lie between -1 and 1, as must the value to beat with its margin, but one is "
                            + Numbers.plain(kappa) + ".");
        }
        return Math.log((1 + kappa) / (1 - kappa)) / 2;
    }

    /**
     * K times the large-sample variance of an unweighted kappa, Cohen's or Fleiss's, when the readers of a case are
     * exchangeable and follow the Dirichlet-multinomial (common correlation) model. For two readers and two categories
     * it is Bloch and Kraemer's formula.
     *
     * @param shares of the categories among all ratings
     */
    public static double perCase(double kappa, List<Double> shares, int readers) {
        Require.between("--kappa", kappa, 0, 0.999);
        Require.between("The number of --shares", shares.size(), 2, MOST_CATEGORIES);
        double total = shares.stream()
                .mapToDouble(share -> Require.positive("Each of --shares", share))
                .sum();
        Require.between("The sum of --shares", total, 0.989, 1.011);
        double[] pi = shares.stream().mapToDouble(share -> share / total).toArray();
        double byChance = Arrays.stream(pi).map(share -> share * share).sum();
        double mean = kappa + (1 - kappa) * byChance - 2 * (1 - kappa) * byChance;
        int m = pi.length;
        // To first order kappa is a mean over pairs of readers. Two pairs share both readers, one or none.
        double[][] term = new double[m][m];
        for (int u = 0; u < m; u++) {
            for (int v = 0; v < m; v++) {
                term[u][v] = ((u == v ? 1 : 0) - (1 - kappa) * (pi[u] + pi[v]) - mean) / (1 - byChance);
            }
        }
        double sum = 0;
        for (int code = 0; code < m * m * m * m; code++) {
            int[] said = {code % m, code / m % m, code / m / m % m, code / m / m / m};
            double others = 2 * term[said[0]][said[1]]
                    + 4.0 * (readers - 2) * term[said[0]][said[2]]
                    + (readers - 2.0) * (readers - 3) * term[said[2]][said[3]];
            sum += urn(said, pi, kappa) * term[said[0]][said[1]] * others;
        }
        return sum / (readers * (readers - 1.0));
    }

    /** The chance that readers say this of one case, drawn in turn as from Pólya's urn. */
    private static double urn(int[] said, double[] pi, double kappa) {
        double chance = 1;
        for (int i = 0; i < said.length; i++) {
            int before = 0;
            for (int j = 0; j < i; j++) {
                before += said[j] == said[i] ? 1 : 0;
            }
            chance *= ((1 - kappa) * pi[said[i]] + kappa * before) / (1 - kappa + kappa * i);
        }
        return chance;
    }
}
