package org.merit.stats.harmonize;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One feature with the covariates' fit and the common mean taken off, over the residual SD (divisor N). Only its
 * defined values count.
 *
 * @param samples for each batch
 * @param fault why it cannot be harmonised, or null
 */
record Standardised(
        double mean,
        double sd,
        List<Double> slopes,
        List<Shrinkage.Sample> samples,
        @Nullable String fault) {
    static Standardised of(double[] values, Regression all, List<String> batches, ComBatOptions options) {
        Regression regression = all.whereDefined(values);
        String fault = fault(values, regression, batches, options);
        if (fault != null) {
            return refused(fault);
        }
        if (regression.rank() < all.rank()) {
            return refused("the rows where it is defined cannot tell the covariates from the batches");
        }
        Regression.Fit fit = regression.fit(values);
        double[] squares = regression.squares(fit);
        int reference = options.reference() == null ? -1 : batches.indexOf(options.reference());
        double mean = reference >= 0 ? fit.intercepts[reference] : regression.pooledIntercept(fit);
        double sd = Math.sqrt(
                reference >= 0
                        ? squares[reference] / regression.count(reference)
                        : Arrays.stream(squares).sum() / regression.size());
        double size = size(values);
        if (!Double.isFinite(sd)) {
            return refused("its values are too large to square");
        }
        if (isRounding(sd, size)
                || (!options.locationOnly()
                        && Arrays.stream(squares).anyMatch(sum -> isRounding(Math.sqrt(sum), size)))) {
            return refused("the batches and covariates explain it exactly");
        }
        List<Shrinkage.Sample> samples = IntStream.range(0, squares.length)
                .mapToObj(batch -> new Shrinkage.Sample(
                        regression.count(batch), (fit.intercepts[batch] - mean) / sd, squares[batch] / (sd * sd)))
                .toList();
        return new Standardised(mean, sd, Arrays.stream(fit.slopes).boxed().toList(), samples, null);
    }

    /** Features are long sums, so their rounding can be thousands of times a single number's. */
    static boolean isRounding(double spread, double size) {
        return spread <= 1e-12 * size;
    }

    /** The largest magnitude among the defined values. */
    static double size(double[] values) {
        return Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .map(Math::abs)
                .max()
                .orElse(0);
    }

    private static Standardised refused(String fault) {
        return new Standardised(0, 0, List.of(), List.of(), fault);
    }

    private static @Nullable String fault(
            double[] values, Regression regression, List<String> batches, ComBatOptions options) {
        if (regression.size() == 0) {
            return "it is undefined in every row";
        }
        double[] low = new double[batches.size()];
        double[] high = new double[batches.size()];
        Arrays.fill(low, Double.POSITIVE_INFINITY);
        Arrays.fill(high, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < regression.size(); i++) {
            int batch = regression.batch(i);
            low[batch] = Math.min(low[batch], values[regression.row(i)]);
            high[batch] = Math.max(high[batch], values[regression.row(i)]);
        }
        double size = size(values);
        if (isRounding(
                Arrays.stream(high).max().orElseThrow()
                        - Arrays.stream(low).min().orElseThrow(),
                size)) {
            return "it is constant";
        }
        if (Arrays.stream(values).allMatch(value -> value == 0 || value == 1 || Double.isNaN(value))) {
            return "it holds only 0 and 1, as codes do";
        }
        for (int batch = 0; batch < low.length; batch++) {
            int count = regression.count(batch);
            String where = " in the batch '" + batches.get(batch) + "'";
            if (count < (options.locationOnly() ? 1 : 2)) {
                return "it has " + (count == 0 ? "no value" : "only one value") + where;
            }
            if (count > 1 && isRounding(high[batch] - low[batch], size)) {
                return "it is constant" + where;
            }
        }
        return null;
    }
}
