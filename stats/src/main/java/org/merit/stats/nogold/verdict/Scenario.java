package org.merit.stats.nogold.verdict;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Readings;

/** Linear methods with normal noise, to simulate. Slopes and intercepts are left out, since no result depends on them. */
public final class Scenario {
    private final List<String> methods;
    private final double[] relativeNsr;
    private final double[][] mixing;
    private final TruthShape truth;

    /**
     * Checks the numbers.
     *
     * @param correlation between the methods' noises, with ones on the diagonal
     */
    public Scenario(List<String> methods, double[] relativeNsr, double[][] correlation, TruthShape truth) {
        this.methods = List.copyOf(methods);
        this.relativeNsr = relativeNsr.clone();
        this.truth = truth;
        mixing = new Covariances(correlation).cholesky();
        if (!(mixing[mixing.length - 1][mixing.length - 1] > 0)) {
            throw new InputException("No noise can have all these correlations at once. Bring them nearer to 0.");
        }
    }

    /** What a fit with beta truth found. Correlations shrink by 1%, since a fit's own matrix may be singular. */
    public static Scenario fitted(List<String> methods, Fit fit) {
        double[][] correlation = new double[methods.size()][];
        Arrays.setAll(correlation, k -> Vectors.of(methods.size(), l -> k == l ? 1 : 0.99 * fit.correlation(k, l)));
        return new Scenario(
                methods,
                Vectors.of(methods.size(), fit::relativeNsr),
                correlation,
                TruthShape.beta(fit.shape(0), fit.shape(1)));
    }

    public List<String> methods() {
        return methods;
    }

    public double relativeNsr(int method) {
        return relativeNsr[method];
    }

    public double correlation(int first, int second) {
        return Vectors.dot(mixing[first], mixing[second]);
    }

    public TruthShape truth() {
        return truth;
    }

    /** The methods' numbers, the most precise first. */
    public List<Integer> ranking() {
        return IntStream.range(0, methods.size())
                .boxed()
                .sorted(Comparator.comparingDouble(this::relativeNsr))
                .toList();
    }

    /** Whether two methods share the first place. */
    public boolean tied() {
        return relativeNsr(ranking().get(0)) == relativeNsr(ranking().get(1));
    }

    /** One case for each patient. */
    public Readings draw(int patients, Seed seed) {
        return draw(patients, seed, (method, value, noise) -> value + noise);
    }

    /** The same cases, read in a way that may break the model. */
    public Readings draw(int patients, Seed seed, Response response) {
        UniformRandomProvider random = seed.random();
        double[] values = truth.draw(patients, random);
        double[][] rows = new double[patients][];
        for (int i = 0; i < patients; i++) {
            double value = values[i];
            double[] white = TruthShape.NORMAL.draw(methods.size(), random);
            rows[i] = Vectors.of(
                    methods.size(), k -> response.of(k, value, relativeNsr[k] * Vectors.dot(mixing[k], white)));
        }
        List<String> ids =
                IntStream.range(0, patients).mapToObj(Integer::toString).toList();
        return new Readings(methods, ids, ids, rows);
    }

    /** What a method reads, from a true value and its noise, both in SDs of the truth. */
    @FunctionalInterface
    public interface Response {
        double of(int method, double value, double noise);
    }
}
