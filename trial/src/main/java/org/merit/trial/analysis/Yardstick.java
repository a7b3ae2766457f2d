package org.merit.trial.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.stats.Estimate;
import org.merit.stats.Holm;
import org.merit.stats.Verdict;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** One figure of one task: its value for any arm, its paired differences, and their verdicts. */
public abstract sealed class Yardstick permits Measured, Area, ImageError {
    final Study study;
    final List<Pair> pairs;
    private final Arm reference;

    /** Only the family over all lesions is asked for more than once. */
    private final Map<Pair, Difference> overall = new LinkedHashMap<>();

    Yardstick(Study study, List<Pair> pairs) {
        this(study, study.compare().reference(), pairs);
    }

    Yardstick(Study study, Arm reference, List<Pair> pairs) {
        this.reference = reference;
        this.study = study;
        this.pairs = pairs;
    }

    /** As under {@code tasks}, or {@code image} for NMSE. */
    public abstract String task();

    /** The figure's name in tables, such as {@code auc}. */
    public abstract String name();

    /** What is measured, if anything is. */
    public abstract Optional<Quantity> measured();

    /** If not, nearer to zero is better. */
    public abstract boolean higherIsBetter();

    /** The greatest acceptable loss against the reference, if the study sets one. */
    public abstract Optional<Double> margin();

    public abstract Estimate figure(Arm arm, Stratum stratum);

    /** The figure over all lesions. */
    public Estimate figure(Arm arm) {
        return figure(arm, Stratum.ALL);
    }

    /** How much worse the first arm is than the second, with the limits that a verdict rests on. */
    public abstract Estimate loss(Pair pair, Stratum stratum);

    /** First minus second. */
    abstract Estimate contrast(Pair pair, Stratum stratum);

    /** One family of tests: a difference for each pair of arms. */
    public List<Difference> differences(Stratum stratum) {
        return stratum.equals(Stratum.ALL) ? List.copyOf(overall().values()) : family(stratum);
    }

    /** The differences of every other arm from the reference, over all lesions. */
    public List<Difference> againstReference() {
        return overall().values().stream()
                .filter(difference -> isJudged(difference.pair()))
                .toList();
    }

    /** An arm minus the reference, over all lesions; empty for the reference itself. */
    public Optional<Difference> againstReference(Arm arm) {
        return Optional.ofNullable(overall().get(new Pair(arm, reference)));
    }

    private Map<Pair, Difference> overall() {
        if (overall.isEmpty()) {
            family(Stratum.ALL).forEach(difference -> overall.put(difference.pair(), difference));
        }
        return overall;
    }

    private List<Difference> family(Stratum stratum) {
        List<Estimate> estimates =
                pairs.stream().map(pair -> contrast(pair, stratum)).toList();
        double[] adjusted =
                Holm.adjust(estimates.stream().mapToDouble(Estimate::p).toArray());
        return IntStream.range(0, pairs.size())
                .mapToObj(i ->
                        new Difference(pairs.get(i), estimates.get(i), adjusted[i], verdict(pairs.get(i), stratum)))
                .toList();
    }

    private @Nullable Verdict verdict(Pair pair, Stratum stratum) {
        if (margin().isEmpty() || !isJudged(pair)) {
            return null;
        }
        Estimate loss = loss(pair, stratum);
        return Verdict.of(loss.lower(), loss.upper(), margin().orElseThrow());
    }

    boolean isJudged(Pair pair) {
        return pair.second().equals(reference);
    }
}
