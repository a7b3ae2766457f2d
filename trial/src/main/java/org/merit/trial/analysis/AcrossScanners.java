package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.Holm;
import org.merit.stats.accuracy.Comparison;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.GivenConditions;
import org.merit.stats.accuracy.Repeats;
import org.merit.stats.accuracy.Reproducibility;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;

/** One study's analyses on several scanners, paired by patient and lesion. */
public record AcrossScanners(Map<String, Analysis> byScanner) {
    /**
     * One arm's figure on the first scanner minus that on the second.
     *
     * @param adjustedP by Holm, over all arms and pairs of scanners for this figure, quantity and stratum
     */
    public record Gap(String first, String second, Arm arm, Estimate estimate, double adjustedP) {
        public boolean isResolved() {
            return adjustedP < Difference.LEVEL;
        }
    }

    /**
     * Precision on one scanner, pooled over them, and from one scanner to another.
     *
     * @param excess {@code betweenWcv} less {@code wcv}, paired
     * @param rdcAnyScanner with the scanners as a sample of others, as {@code analyze accuracy} has it
     */
    public record Precision(
            Estimate rc, Estimate wcv, Estimate rdc, Estimate betweenWcv, Estimate excess, Estimate rdcAnyScanner) {}

    /** The analysis on the first scanner. */
    public Analysis first() {
        return byScanner.values().iterator().next();
    }

    /** The same figure of the same task on another scanner, if it has that figure. */
    public Optional<Yardstick> on(String scanner, Yardstick like) {
        return Counterparts.of(like, Objects.requireNonNull(byScanner.get(scanner)));
    }

    /** Each later scanner against each earlier one, for every arm. */
    public List<Gap> gaps(Yardstick like, Stratum stratum) {
        List<String> names = List.copyOf(byScanner.keySet());
        List<Gap> gaps = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String second = names.get(i);
            for (String first : names.subList(i + 1, names.size())) {
                for (Arm arm : first().study().arms()) {
                    Estimate gap = on(first, like)
                            .flatMap(one -> on(second, like).map(other -> minus(one, other, arm, stratum)))
                            .orElse(Estimate.undefined("one of the scanners has no such figure"));
                    gaps.add(new Gap(first, second, arm, gap, Double.NaN));
                }
            }
        }
        double[] adjusted =
                Holm.adjust(gaps.stream().mapToDouble(gap -> gap.estimate().p()).toArray());
        return IntStream.range(0, gaps.size())
                .mapToObj(i -> {
                    Gap gap = gaps.get(i);
                    return new Gap(gap.first(), gap.second(), gap.arm(), gap.estimate(), adjusted[i]);
                })
                .toList();
    }

    private static Estimate minus(Yardstick first, Yardstick second, Arm arm, Stratum stratum) {
        if (first instanceof Measured one && second instanceof Measured other) {
            return new Comparison(one.kind(), one.repeats(arm, stratum), other.repeats(arm, stratum)).difference();
        }
        if (first instanceof Area one && second instanceof Area other) {
            return one.minus(other, arm, stratum);
        }
        if (first instanceof ImageError one && second instanceof ImageError other) {
            return new Comparison(Figure.ENSEMBLE_BIAS, one.errors(arm), other.errors(arm)).difference();
        }
        return Estimate.undefined("this figure is not compared between scanners");
    }

    /** Repeatability allows for realisations that share counts. The variance between scanners is right as it stands. */
    public Precision precision(Arm arm, Quantity quantity, Stratum stratum) {
        List<List<Repeats>> seen = byScanner.values().stream()
                .map(analysis -> analysis.repeats(arm, quantity, stratum))
                .toList();
        List<Repeats> between = GivenConditions.of(seen).between();
        List<Repeats> within = GivenConditions.of(byScanner.values().stream()
                        .map(analysis -> analysis.accuracy(Figure.RC, quantity).repeats(arm, stratum))
                        .toList())
                .within();
        return new Precision(
                Figure.RC.estimate(within),
                Figure.WCV.estimate(within),
                Figure.RC.estimate(between),
                Figure.WCV.estimate(between),
                new Comparison(Figure.WCV, between, within).difference(),
                Reproducibility.of(seen).rdc());
    }
}
