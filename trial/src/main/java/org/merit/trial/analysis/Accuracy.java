package org.merit.trial.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** A figure of the task quantify. */
public final class Accuracy extends Measured {
    private final Quantity quantity;

    Accuracy(
            Study study,
            List<Pair> pairs,
            Figure kind,
            Quantity quantity,
            BiFunction<Arm, Stratum, List<Repeats>> repeats) {
        super(study, study.compare().reference(), pairs, kind, repeats);
        this.quantity = quantity;
    }

    public Quantity quantity() {
        return quantity;
    }

    @Override
    public String task() {
        return "quantify";
    }

    @Override
    public String label() {
        return quantity.label();
    }

    @Override
    public Optional<Quantity> measured() {
        return Optional.of(quantity);
    }

    @Override
    public Optional<Double> margin() {
        return study.compare().margin(kind(), quantity.measure());
    }
}
