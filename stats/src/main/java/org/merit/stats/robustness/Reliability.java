package org.merit.stats.robustness;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.stats.accuracy.Replicates;
import org.merit.stats.concordance.Concordance;
import org.merit.stats.concordance.Pairs;

/** Figures for regions that were measured on several occasions, with NaN where a value is missing. */
public final class Reliability {
    private Reliability() {}

    /** The regions with at least so many values. */
    public static List<Replicates> measured(List<Replicates> regions, int times) {
        return regions.stream()
                .filter(region -> region.repeats().count() >= times)
                .toList();
    }

    /** The within-subject CV of a feature that keeps one sign, whichever that is. */
    public static Estimate wcv(List<Replicates> regions) {
        boolean positive = regions.stream()
                .flatMapToDouble(region -> Arrays.stream(region.values()))
                .anyMatch(v -> v > 0);
        boolean negative = regions.stream()
                .flatMapToDouble(region -> Arrays.stream(region.values()))
                .anyMatch(v -> v < 0);
        return positive && negative
                ? Estimate.undefined("the feature takes both signs, so a CV means nothing")
                : Figure.WCV.estimate(regions.stream()
                        .map(region -> Repeats.of(
                                region.patient(),
                                region.lesion(),
                                Double.NaN,
                                Arrays.stream(region.values()).map(Math::abs).toArray()))
                        .toList());
    }

    /** Lin's concordance between the two occasions that agree least. Its interval does not allow for that choice. */
    public static Estimate concordance(List<Replicates> regions) {
        List<String> patients = regions.stream().map(Replicates::patient).toList();
        int occasions = regions.stream()
                .mapToInt(region -> region.values().length)
                .max()
                .orElse(0);
        List<double[]> columns = IntStream.range(0, occasions)
                .mapToObj(at ->
                        regions.stream().mapToDouble(region -> region.value(at)).toArray())
                .toList();
        Estimate least = Estimate.undefined("no two occasions give a concordance");
        for (int first = 0; first < occasions; first++) {
            for (int second = first + 1; second < occasions; second++) {
                Estimate pair = Concordance.of(Pairs.of(patients, columns.get(first), columns.get(second)));
                if (pair.isDefined() && !(pair.value() >= least.value())) {
                    least = pair;
                }
            }
        }
        return least;
    }
}
