package org.merit.trial.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.merit.stats.Estimate;
import org.merit.stats.figure.Curve;
import org.merit.stats.figure.Curves;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.ErocArea;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.Utility;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;
import org.merit.trial.run.TaskOutcome;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** A figure of a detection task, through the statistics of reader studies. */
public final class Area extends Yardstick {
    /** From here on errors are rare events, and their spread says little of the patients who were not drawn. */
    private static final double NEAR_PERFECT = 0.9;

    private final TaskOutcome outcome;
    private final List<KnownLesion> lesions;
    private final FigureOfMerit figure;
    private final Function<Reading, Curve> curve;
    private final Map<Stratum, Readers> strata = new HashMap<>();

    private Area(
            Study study,
            List<Pair> pairs,
            TaskOutcome outcome,
            List<KnownLesion> lesions,
            FigureOfMerit figure,
            Function<Reading, Curve> curve) {
        super(study, pairs);
        this.outcome = outcome;
        this.lesions = lesions;
        this.figure = figure;
        this.curve = curve;
    }

    /** A task's figures, the leading one first. */
    static List<Area> of(Study study, TaskOutcome outcome, List<KnownLesion> lesions, List<Pair> pairs) {
        BiFunction<FigureOfMerit, Function<Reading, Curve>, Area> area =
                (figure, curve) -> new Area(study, pairs, outcome, lesions, figure, curve);
        if (outcome.task() instanceof DetectionTask.DetectAndQuantify joint) {
            ErocArea eroc = new ErocArea(Utility.parse(joint.utility()));
            return List.of(area.apply(eroc, eroc::curve));
        }
        if (outcome.paradigm() == Paradigm.FROC) {
            return List.of(
                    area.apply(EmpiricalFigure.WAFROC.figure(), reading -> Curves.afroc(reading, true, false)),
                    area.apply(EmpiricalFigure.AFROC.figure(), reading -> Curves.afroc(reading, false, false)));
        }
        return List.of(
                outcome.paradigm() == Paradigm.LROC
                        ? area.apply(EmpiricalFigure.ALROC.figure(), Curves::lroc)
                        : area.apply(EmpiricalFigure.AUC.figure(), Curves::roc));
    }

    public TaskOutcome outcome() {
        return outcome;
    }

    /** Such as "AUC" or "wAFROC area". */
    public String title() {
        return outcome.paradigm() == Paradigm.LROC ? "LROC area" : figure.title();
    }

    /** The curve that this is the area under. */
    public Curve curve(Arm arm) {
        return curve.apply(outcome.reading(arm));
    }

    /** Whether this is the area under the ROC curve, where guessing gives a half. */
    public boolean isAuc() {
        return outcome.task() instanceof DetectionTask.Detect;
    }

    /** Whether the area cannot fall below zero, as it can under some utilities. */
    public boolean isBounded() {
        return !(figure instanceof ErocArea eroc) || eroc.utility().bounded();
    }

    @Override
    public String task() {
        return outcome.task().name();
    }

    @Override
    public String name() {
        return figure.name();
    }

    @Override
    public Optional<Quantity> measured() {
        return outcome.task() instanceof DetectionTask.DetectAndQuantify joint
                ? Optional.of(joint.quantity())
                : Optional.empty();
    }

    @Override
    public boolean higherIsBetter() {
        return true;
    }

    @Override
    public Optional<Double> margin() {
        return Optional.ofNullable(study.compare().areaMargins().get(name()));
    }

    @Override
    public Estimate figure(Arm arm, Stratum stratum) {
        return readers(stratum).figure(arm);
    }

    /** The difference, reversed. Its limits reach at least as far as the loss that could stay {@link Unseen}. */
    @Override
    public Estimate loss(Pair pair, Stratum stratum) {
        Estimate loss = Readers.negated(readers(stratum).difference(pair));
        if (readers(stratum).diseasedPatients() < 2) {
            return loss;
        }
        double value = loss.value();
        double unseen = unseen(pair, stratum).loss();
        return loss.hasInterval()
                ? new Estimate(
                        value, loss.se(), loss.lower(), Math.max(loss.upper(), value + unseen), loss.patients(), "")
                : new Estimate(value, 0, value - unseen, value + unseen, loss.patients(), "");
    }

    @Override
    Estimate contrast(Pair pair, Stratum stratum) {
        Estimate own = readers(stratum).difference(pair);
        if (!isJudged(pair) || margin().isEmpty() || !own.hasInterval()) {
            return own;
        }
        double margin = margin().orElseThrow();
        return -own.lower() < margin && loss(pair, stratum).upper() >= margin
                ? new Estimate(
                        own.value(),
                        own.se(),
                        own.lower(),
                        own.upper(),
                        own.patients(),
                        isSaturated(pair, stratum)
                                ? "the area is near 1, and so few patients could hide a loss beyond the margin"
                                : "so few lesions could hide a loss beyond the margin")
                : own;
    }

    /** An arm's area less that in another run of the same patients. */
    Estimate minus(Area other, Arm arm, Stratum stratum) {
        return readers(stratum).minus(other.readers(stratum), arm);
    }

    private boolean isSaturated(Pair pair, Stratum stratum) {
        return !readers(stratum).difference(pair).hasInterval()
                || figure(pair.first(), stratum).value() >= NEAR_PERFECT;
    }

    /**
     * The spread cannot show lesions that the first arm would lose outright, if none was drawn. Near perfection, or
     * with no spread at all, such events are all that is left, and whole patients may be lost together.
     */
    Unseen unseen(Pair pair, Stratum stratum) {
        double guessing = isAuc() ? 0.5 : 0;
        return isSaturated(pair, stratum)
                ? new Unseen(readers(stratum).diseasedPatients(), 1 - guessing)
                : new Unseen(
                        lesions.stream()
                                .filter(lesion -> stratum.holds(lesion.diameterMm()))
                                .count(),
                        Math.max(0, figure(pair.first(), stratum).value() - guessing));
    }

    private Readers readers(Stratum stratum) {
        return strata.computeIfAbsent(
                stratum,
                key -> new Readers(study, outcome.paradigm(), figure, isBounded(), Band.readings(outcome, key)));
    }
}
