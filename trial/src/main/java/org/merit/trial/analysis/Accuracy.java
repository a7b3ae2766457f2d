package org.merit.trial.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Comparison;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** A figure of the task quantify. */
public final class Accuracy extends Yardstick {
    private final Figure kind;
    private final Quantity quantity;
    private final BiFunction<Arm, Stratum, List<Repeats>> repeats;

    Accuracy(
            Study study,
            List<Pair> pairs,
            Figure kind,
            Quantity quantity,
            BiFunction<Arm, Stratum, List<Repeats>> repeats) {
        super(study, pairs);
        this.kind = kind;
        this.quantity = quantity;
        this.repeats = repeats;
    }

    public Figure kind() {
        return kind;
    }

    public Quantity quantity() {
        return quantity;
    }

    @Override
    public String task() {
        return "quantify";
    }

    @Override
    public String name() {
        return kind.text();
    }

    @Override
    public Optional<Quantity> measured() {
        return Optional.of(quantity);
    }

    @Override
    public boolean higherIsBetter() {
        return false;
    }

    @Override
    public Optional<Double> margin() {
        return study.compare().margin(kind, quantity.measure());
    }

    @Override
    public Estimate figure(Arm arm, Stratum stratum) {
        return kind.estimate(repeats.apply(arm, stratum));
    }

    @Override
    public Estimate loss(Pair pair, Stratum stratum) {
        return comparison(pair, stratum).loss();
    }

    @Override
    Estimate contrast(Pair pair, Stratum stratum) {
        return comparison(pair, stratum).difference();
    }

    private Comparison comparison(Pair pair, Stratum stratum) {
        return new Comparison(kind, repeats.apply(pair.first(), stratum), repeats.apply(pair.second(), stratum));
    }
}
