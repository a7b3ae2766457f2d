package org.merit.workflow.power;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.stats.nogold.verdict.Scenario;
import org.merit.stats.nogold.verdict.TruthShape;

/**
 * Methods described by numbers, for a plan without a pilot.
 *
 * @param nsr each method's noise SD over its slope, in SDs of the truth
 * @param correlations of the noise: none, one for all pairs, or one for each pair in the order 1-2, 1-3, ..., 2-3, ...
 * @param truth skewed, flat, normal or beta(A,B)
 */
public record StatedMethods(
        List<Double> nsr,
        List<Double> correlations,
        @Nullable String truth) {
    private static final Pattern BETA =
            Pattern.compile("beta\\(\\s*(\\d+\\.?\\d*|\\.\\d+)\\s*,\\s*(\\d+\\.?\\d*|\\.\\d+)\\s*\\)");

    boolean isEmpty() {
        return nsr.isEmpty() && correlations.isEmpty() && truth == null;
    }

    /** The methods take the names given, or else numbers. */
    Scenario scenario(List<String> names) {
        int count = nsr.size();
        if (count == 0) {
            throw new InputException("Give a pilot table, or each method's relative NSR and the shape of the truth, "
                    + "as in --nsr 0.2,0.35,0.45 --truth skewed.");
        }
        Require.between("The number of values of --nsr", count, 3, NoGoldPower.MOST_METHODS);
        nsr.forEach(value -> Require.between("--nsr", value, 0.01, 10));
        if (!names.isEmpty() && (names.size() != count || Set.copyOf(names).size() != count)) {
            throw new InputException("--methods must give " + count + " different names, one for each value of --nsr.");
        }
        List<String> methods = names.isEmpty()
                ? IntStream.rangeClosed(1, count).mapToObj(k -> "method " + k).toList()
                : names;
        return new Scenario(methods, nsr.stream().mapToDouble(x -> x).toArray(), matrix(count), shape());
    }

    private double[][] matrix(int count) {
        int pairs = count * (count - 1) / 2;
        if (correlations.size() > 1 && correlations.size() != pairs) {
            throw new InputException("--correlation has " + correlations.size() + " values. Give one for all pairs, or "
                    + pairs + " in the order 1-2, 1-3, ..., 2-3, ...");
        }
        correlations.forEach(value -> Require.between("--correlation", value, -0.99, 0.99));
        double[][] matrix = new double[count][count];
        int pair = 0;
        for (int k = 0; k < count; k++) {
            matrix[k][k] = 1;
            for (int l = k + 1; l < count && !correlations.isEmpty(); l++) {
                matrix[k][l] = correlations.get(pair++ % correlations.size());
                matrix[l][k] = matrix[k][l];
            }
        }
        return matrix;
    }

    /** There is no default, since the answer turns on it. */
    private TruthShape shape() {
        String name = Objects.toString(truth, "").strip().toLowerCase(Locale.ROOT);
        Matcher beta = BETA.matcher(name);
        if (beta.matches()) {
            return TruthShape.beta(betaShape(beta.group(1)), betaShape(beta.group(2)));
        }
        return switch (name) {
            case "skewed" -> TruthShape.SKEWED;
            case "flat" -> TruthShape.beta(1, 1);
            case "normal" -> TruthShape.NORMAL;
            default ->
                throw new InputException(
                        "--truth must give the shape of the true values: skewed, flat, normal, or such as 'beta(1.5,2)'.");
        };
    }

    private static double betaShape(String text) {
        return Require.between("A shape of --truth", Double.parseDouble(text), 0.2, 100);
    }
}
