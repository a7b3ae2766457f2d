package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;

/**
 * One figure compared between two ways of measuring the same lesions. Standard errors come from a jackknife over
 * patients, which for bias, variance and EMSE is the paired t test. A lesion that either side lacks is left out of both.
 */
public final class Comparison {
    private final Figure figure;
    private final PatientMeans first;
    private final PatientMeans second;
    private final Optional<String> obstacle;

    /** Both lists hold the same lesions in the same order. */
    public Comparison(Figure figure, List<Repeats> first, List<Repeats> second) {
        requirePaired(first, second);
        int[] shared = IntStream.range(0, first.size())
                .filter(i -> figure.canUse(first.get(i)) && figure.canUse(second.get(i)))
                .toArray();
        List<Repeats> left = Arrays.stream(shared).mapToObj(first::get).toList();
        List<Repeats> right = Arrays.stream(shared).mapToObj(second::get).toList();
        this.figure = figure;
        this.first = figure.means(left);
        this.second = figure.means(right);
        this.obstacle = figure.obstacle(left, first).or(() -> figure.obstacle(right, second));
    }

    static void requirePaired(List<Repeats> first, List<Repeats> second) {
        if (first.size() != second.size()
                || IntStream.range(0, first.size()).anyMatch(i -> !same(first.get(i), second.get(i)))) {
            throw new IllegalArgumentException("A paired comparison needs the same lesions in the same order");
        }
    }

    private static boolean same(Repeats a, Repeats b) {
        return a.patient().equals(b.patient()) && a.lesion().equals(b.lesion());
    }

    /** The first's figure minus the second's. */
    public Estimate difference() {
        return contrast(1, 1);
    }

    /** Whether the first is worse than the second by less than the margin, at the one-sided 2.5% level. */
    public Verdict verdict(double margin) {
        Estimate loss = loss();
        return Verdict.of(loss.lower(), loss.upper(), margin);
    }

    /**
     * How much worse the first is. Worse means further from zero, so for a bias the loss is |first| − |second|. That is
     * the greater of ±first − |second| and the lesser of |first| ∓ second, and its limits must hold for both signs.
     */
    public Estimate loss() {
        if (!figure.isBias()) {
            return difference();
        }
        int firstSign = first.mean() < 0 ? -1 : 1;
        int secondSign = second.mean() < 0 ? -1 : 1;
        Estimate seen = contrast(firstSign, secondSign);
        return new Estimate(
                seen.value(),
                seen.se(),
                Math.min(seen.lower(), contrast(firstSign, -secondSign).lower()),
                Math.max(seen.upper(), contrast(-firstSign, secondSign).upper()),
                seen.patients(),
                seen.note());
    }

    private Estimate contrast(int firstSign, int secondSign) {
        if (obstacle.isPresent()) {
            return Estimate.undefined(obstacle.get());
        }
        double value = firstSign * figure.fromMean(first.mean()) - secondSign * figure.fromMean(second.mean());
        double se = first.standardError(i -> firstSign * figure.fromMean(first.meanWithout(i))
                - secondSign * figure.fromMean(second.meanWithout(i)));
        return Estimate.student(value, se, first.patients());
    }
}
