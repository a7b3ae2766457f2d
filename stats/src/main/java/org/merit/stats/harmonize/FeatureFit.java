package org.merit.stats.harmonize;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * ComBat's parameters for one feature. With f = mean + slopes · covariates, a value y of batch b becomes f + (y − f −
 * shifts[b]) / scales[b].
 *
 * @param shifts for each batch, in the feature's unit
 * @param scales for each batch, its SD over the common one
 * @param unchanged why the feature is left as it is, as a clause such as "it is constant"; otherwise null
 */
public record FeatureFit(
        String name,
        double mean,
        List<Double> slopes,
        List<Double> shifts,
        List<Double> scales,
        @Nullable String unchanged) {
    public FeatureFit {
        slopes = List.copyOf(slopes);
        shifts = List.copyOf(shifts);
        scales = List.copyOf(scales);
        if (!Double.isFinite(mean)
                || !Stream.of(slopes, shifts, scales).flatMap(List::stream).allMatch(Double::isFinite)
                || !scales.stream().allMatch(scale -> scale > 0)) {
            throw new IllegalArgumentException("The parameters of " + name + " must be finite, and its scales above 0");
        }
    }

    static FeatureFit leftAsItIs(String name, String reason) {
        return new FeatureFit(name, 0, List.of(), List.of(), List.of(), reason);
    }

    double apply(double value, int batch, double[][] columns, int row) {
        if (unchanged != null || (shifts.get(batch) == 0 && scales.get(batch) == 1)) {
            return value;
        }
        double fit = mean;
        for (int k = 0; k < columns.length; k++) {
            fit += slopes.get(k) * columns[k][row];
        }
        return fit + (value - fit - shifts.get(batch)) / scales.get(batch);
    }
}
