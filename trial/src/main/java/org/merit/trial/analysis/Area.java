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
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** A figure of a detection task, through the statistics of reader studies. */
public final class Area extends Yardstick {
    /** From here on errors are rare events, and their spread says little of the patients who were not drawn. */
    private static final double NEAR_PERFECT = 0.9;

    private static final double ONE_SIDED = Difference.LEVEL / 2;

    private final TaskOutcome outcome;
    private final FigureOfMerit figure;
    private final Function<Reading, Curve> curve;
    private final Map<Stratum, Readers> strata = new HashMap<>();

    private Area(
            Study study, List<Pair> pairs, TaskOutcome outcome, FigureOfMerit figure, Function<Reading, Curve> curve) {
        super(study, pairs);
        this.outcome = outcome;
        this.figure = figure;
        this.curve = curve;
    }

    /** A task's figures, the leading one first. */
    static List<Area> of(Study study, TaskOutcome outcome, List<Pair> pairs) {
        BiFunction<FigureOfMerit, Function<Reading, Curve>, Area> area =
                (figure, curve) -> new Area(study, pairs, outcome, figure, curve);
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

    /**
     * The difference, reversed. Where it has no spread, or the first arm is {@linkplain #NEAR_PERFECT near perfect},
     * its limits reach at least as far as the loss that could stay {@linkplain #unseen unseen}.
     */
    @Override
    public Estimate loss(Pair pair, Stratum stratum) {
        Estimate loss = Readers.negated(readers(stratum).difference(pair));
        int patients = readers(stratum).diseasedPatients();
        if (patients < 2 || !isSaturated(pair, stratum)) {
            return loss;
        }
        double value = loss.value();
        double unseen = unseen(patients);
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
                        "the area is near 1, and so few patients could hide a loss beyond the margin")
                : own;
    }

    boolean isSaturated(Pair pair, Stratum stratum) {
        return !readers(stratum).difference(pair).hasInterval()
                || figure(pair.first(), stratum).value() >= NEAR_PERFECT;
    }

    int diseasedPatients() {
        return readers(Stratum.ALL).diseasedPatients();
    }

    /**
     * What n patients cannot rule out. With a chance of 2.5%, none of them comes from a share 1 − 0.025^(1/n) of the
     * population. Were those patients' lesions lost, the AUC would fall by half that share, as the observer would
     * guess, and the other areas by all of it.
     */
    private double unseen(int patients) {
        return costOfLoss() * (1 - StrictMath.pow(ONE_SIDED, 1.0 / patients));
    }

    /** The fewest patients for whom what stays {@linkplain #unseen unseen} is less than this. */
    double patientsToSee(double loss) {
        return loss >= costOfLoss()
                ? 1
                : Math.floor(StrictMath.log(ONE_SIDED) / StrictMath.log1p(-loss / costOfLoss())) + 1;
    }

    private double costOfLoss() {
        return isAuc() ? 0.5 : 1;
    }

    private Readers readers(Stratum stratum) {
        return strata.computeIfAbsent(
                stratum,
                key -> new Readers(study, outcome.paradigm(), figure, isBounded(), Band.readings(outcome, key)));
    }
}
