package org.merit.trial.analysis;

import java.util.List;
import java.util.function.BiFunction;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Comparison;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Study;

/** A figure of anything that is measured repeatedly and has a true value. */
public abstract non-sealed class Measured extends Yardstick {
    private final Figure kind;
    private final BiFunction<Arm, Stratum, List<Repeats>> repeats;

    /** @param repeats gives the same lesions in the same order for every arm */
    protected Measured(
            Study study,
            Arm reference,
            List<Pair> pairs,
            Figure kind,
            BiFunction<Arm, Stratum, List<Repeats>> repeats) {
        super(study, reference, pairs);
        this.kind = kind;
        this.repeats = repeats;
    }

    /** What is measured, as it stands in a sentence. */
    public abstract String label();

    public Figure kind() {
        return kind;
    }

    @Override
    public String name() {
        return kind.text();
    }

    @Override
    public boolean higherIsBetter() {
        return false;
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

    /** The measurements that the figure is taken from. */
    public List<Repeats> repeats(Arm arm, Stratum stratum) {
        return repeats.apply(arm, stratum);
    }

    private Comparison comparison(Pair pair, Stratum stratum) {
        return new Comparison(kind, repeats.apply(pair.first(), stratum), repeats.apply(pair.second(), stratum));
    }
}
