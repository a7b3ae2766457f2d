package org.merit.trial.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Comparison;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.run.ImageFigure;
import org.merit.trial.run.Outcome;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** NMSE or another figure of an image: the mean over patients of each one's mean over the realisations. It is of whole images, so it has no strata. */
public final class ImageError extends Yardstick {
    private final Outcome outcome;
    private final @Nullable ImageFigure other;
    private final Map<Arm, List<Repeats>> errors = new HashMap<>();

    /** Of NMSE against the truth, unless {@code other} is given. */
    ImageError(Study study, Outcome outcome, List<Pair> pairs, @Nullable ImageFigure other) {
        super(study, pairs);
        this.outcome = outcome;
        this.other = other;
    }

    public ImageFigure kind() {
        return other == null ? new ImageFigure(ImageFigure.Kind.NMSE, false) : other;
    }

    @Override
    public String task() {
        return other == null ? "image" : "image_quality";
    }

    @Override
    public String name() {
        return kind().name();
    }

    @Override
    public Optional<Quantity> measured() {
        return Optional.empty();
    }

    @Override
    public boolean higherIsBetter() {
        return kind().kind() == ImageFigure.Kind.CNR;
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
                        mean.value(),
                        mean.se(),
                        kind().isSquaredError() ? Math.max(0, mean.lower()) : mean.lower(),
                        mean.upper(),
                        mean.patients(),
                        mean.note())
                : Estimate.undefined(
                        other == null
                                ? "the image holds no true activity"
                                : "no image holds such a region with activity");
    }

    @Override
    public Estimate loss(Pair pair, Stratum stratum) {
        return kind().isSquaredError()
                ? contrast(pair, stratum)
                : higherIsBetter()
                        ? contrast(pair.reversed(), stratum)
                        : comparison(pair).loss();
    }

    @Override
    Estimate contrast(Pair pair, Stratum stratum) {
        Estimate difference = comparison(pair).difference();
        return difference.isDefined() || other == null
                ? difference
                : Estimate.undefined("no image holds such a region with activity");
    }

    private Comparison comparison(Pair pair) {
        return new Comparison(Figure.ENSEMBLE_BIAS, errors(pair.first()), errors(pair.second()));
    }

    /** The mean of a figure is its bias against 0. */
    List<Repeats> errors(Arm arm) {
        return errors.computeIfAbsent(
                arm,
                key -> outcome.patients().stream()
                        .map(patient -> Repeats.of(
                                patient.id(),
                                "image",
                                0,
                                patient.scans(arm.dose()).stream()
                                        .mapToDouble(scan -> other == null
                                                ? scan.nmse(arm.method())
                                                : scan.figure(arm.method(), other))
                                        .toArray()))
                        .toList());
    }
}
