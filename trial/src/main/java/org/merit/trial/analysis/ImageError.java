package org.merit.trial.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Comparison;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.run.Outcome;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** NMSE: the mean over patients of each one's mean over the realisations. It is of whole images, so it has no strata. */
final class ImageError extends Yardstick {
    private final Outcome outcome;
    private final Map<Arm, List<Repeats>> errors = new HashMap<>();

    ImageError(Study study, Outcome outcome, List<Pair> pairs) {
        super(study, pairs);
        this.outcome = outcome;
    }

    @Override
    public String task() {
        return "image";
    }

    @Override
    public String name() {
        return "nmse";
    }

    @Override
    public Optional<Quantity> measured() {
        return Optional.empty();
    }

    @Override
    public boolean higherIsBetter() {
        return false;
    }

    @Override
    public Optional<Double> margin() {
        return Optional.empty();
    }

    @Override
    public Estimate figure(Arm arm, Stratum stratum) {
        Estimate mean = Figure.ENSEMBLE_BIAS.estimate(errors(arm));
        return mean.isDefined()
                ? new Estimate(
                        mean.value(), mean.se(), Math.max(0, mean.lower()), mean.upper(), mean.patients(), mean.note())
                : Estimate.undefined("the image holds no true activity");
    }

    @Override
    public Estimate loss(Pair pair, Stratum stratum) {
        return contrast(pair, stratum);
    }

    @Override
    Estimate contrast(Pair pair, Stratum stratum) {
        return new Comparison(Figure.ENSEMBLE_BIAS, errors(pair.first()), errors(pair.second())).difference();
    }

    /** A perfect image has an error of 0, so the mean error is the bias against that. */
    private List<Repeats> errors(Arm arm) {
        return errors.computeIfAbsent(
                arm,
                key -> outcome.patients().stream()
                        .map(patient -> Repeats.of(
                                patient.id(),
                                "image",
                                0,
                                patient.scans().stream()
                                        .filter(scan -> scan.dose().equals(arm.dose()))
                                        .mapToDouble(scan -> scan.nmse(arm.method()))
                                        .toArray()))
                        .toList());
    }
}
