package org.merit.stats.robustness;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.PatientMoments;

/**
 * A figure, and its values without each group of sampling units. Figures that leave out the same groups can be
 * subtracted, which pairs the units that they share.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Jackknife(double value, double[] without) {
    /** More units are dealt into this many groups, so that the time stays linear. */
    public static final int MOST_GROUPS = 30;

    /** The units to leave out in turn. Their order does not matter. */
    public static List<Set<String>> groups(Set<String> units) {
        List<String> sorted = units.stream().sorted().toList();
        int count = Math.min(MOST_GROUPS, sorted.size());
        return IntStream.range(0, count)
                .mapToObj(group -> IntStream.iterate(group, at -> at < sorted.size(), at -> at + count)
                        .mapToObj(sorted::get)
                        .collect(Collectors.toSet()))
                .toList();
    }

    /** @param figure of the data without some units */
    public static Jackknife of(List<Set<String>> groups, ToDoubleFunction<Set<String>> figure) {
        return new Jackknife(
                figure.applyAsDouble(Set.of()),
                groups.stream().mapToDouble(figure).toArray());
    }

    /** The mean of several figures. */
    public static Jackknife mean(List<Jackknife> figures) {
        double[] without = new double[figures.get(0).without.length];
        Arrays.setAll(
                without,
                group -> figures.stream().mapToDouble(one -> one.without[group]).sum() / figures.size());
        return new Jackknife(figures.stream().mapToDouble(Jackknife::value).sum() / figures.size(), without);
    }

    public Jackknife minus(Jackknife other) {
        double[] differences = new double[without.length];
        Arrays.setAll(differences, group -> without[group] - other.without[group]);
        return new Jackknife(value - other.value, differences);
    }

    /** With a t interval, if the figure exists without each group. */
    public Estimate estimate() {
        int n = without.length;
        return Double.isNaN(value) || n < 2 || Arrays.stream(without).anyMatch(Double::isNaN)
                ? Estimate.alone(value, n, "too few scans or patients for an interval")
                : Estimate.student(value, PatientMoments.jackknife(n, group -> without[group]), n);
    }
}
