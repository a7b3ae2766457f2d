package org.merit.stats.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.mrmc.Interval;

/**
 * How well predicted probabilities match what happened. Before any logarithm they are kept 1e-12 from 0 and 1. Every
 * variance is multiplied by a factor, which is 1 for a model that has not seen these patients.
 *
 * @param brier the mean squared error. Its standard error takes any censoring weights as known
 * @param nullBrier that of giving everyone the observed risk
 * @param slope ideally 1, and less where predictions are too extreme
 * @param intercept calibration in the large, ideally 0; undefined for survival
 */
public record Calibration(
        Influence brier,
        double nullBrier,
        double observed,
        double predicted,
        Interval slope,
        Interval intercept,
        List<Group> groups) {
    private static final double EDGE = 1e-12;
    private static final int MOST_GROUPS = 10;
    private static final int PATIENTS_PER_GROUP = 40;

    /** Patients with like predictions: their mean, and the risk that was seen. */
    public record Group(double predicted, Estimate observed) {}

    /** The slope is b in logit P = a + b logit p, and the intercept is a with b fixed at 1. Both outcomes must occur. */
    public static Calibration binary(Outcomes outcomes, double[] probabilities, double varianceFactor) {
        double[] logits = transformed(probabilities, p -> Math.log(p / (1 - p)));
        Newton.Maximum shift = Logistic.shift(outcomes.events(), logits);
        double observed = (double) outcomes.eventCount() / outcomes.size();
        return new Calibration(
                mean(IntStream.range(0, outcomes.size())
                                .mapToDouble(i -> Math.pow((outcomes.event(i) ? 1 : 0) - probabilities[i], 2))
                                .toArray())
                        .widened(varianceFactor),
                observed * (1 - observed),
                observed,
                Arrays.stream(probabilities).average().orElseThrow(),
                slope(Logistic.fit(outcomes.events(), logits).regression(), varianceFactor),
                shift.separated()
                        ? Interval.undefined(Double.NaN, "the fit has no maximum")
                        : Interval.normal(shift.parameter(0), Math.sqrt(varianceFactor) * shift.se(0)),
                groups(
                        probabilities,
                        members ->
                                Calls.wilson(outcomes.select(members).eventCount(), members.length, varianceFactor)));
    }

    /**
     * For risks by a horizon h within the follow-up. The Brier score weights events by 1/G(T−) and patients followed
     * beyond h by 1/G(h) (Graf et al., Stat Med 1999; 18:2529). If nobody was, those censored at h count as free of the
     * event, weighted by 1/G(h−). The slope is the Cox coefficient of ln(−ln(1 − p)), over the whole follow-up.
     */
    public static Calibration byHorizon(
            Survival survival, double[] probabilities, double horizon, double varianceFactor) {
        Censoring censoring = new Censoring(survival);
        boolean atEnd = horizon >= survival.lastTime();
        double followed = atEnd ? censoring.before(horizon) : censoring.at(horizon);
        double[] errors = new double[survival.size()];
        for (int i = 0; i < errors.length; i++) {
            double time = survival.time(i);
            if (survival.event(i) && time <= horizon) {
                errors[i] = Math.pow(1 - probabilities[i], 2) / censoring.before(time);
            } else if (time > horizon || (atEnd && time == horizon)) {
                errors[i] = Math.pow(probabilities[i], 2) / followed;
            }
        }
        double observed = risk(survival, horizon, 1).value();
        return new Calibration(
                mean(errors).widened(varianceFactor),
                observed * (1 - observed),
                observed,
                Arrays.stream(probabilities).average().orElseThrow(),
                slope(
                        Cox.fit(survival, transformed(probabilities, p -> Math.log(-Math.log1p(-p))))
                                .regression(),
                        varianceFactor),
                Interval.undefined(Double.NaN, "it is for binary outcomes"),
                groups(probabilities, members -> risk(survival.select(members), horizon, varianceFactor)));
    }

    /** 1 for perfect predictions, and 0 for ones that are no better than the observed risk. */
    public double scaledBrier() {
        return 1 - brier.value() / nullBrier;
    }

    private static Estimate risk(Survival survival, double horizon, double varianceFactor) {
        KaplanMeier.Point point = new KaplanMeier(survival, varianceFactor).at(horizon);
        return Estimate.between(
                1 - point.survival(),
                1 - point.upper(KaplanMeier.Scale.LOG_LOG),
                1 - point.lower(KaplanMeier.Scale.LOG_LOG),
                survival.size());
    }

    private static double[] transformed(double[] probabilities, DoubleUnaryOperator link) {
        if (!Arrays.stream(probabilities).allMatch(p -> p >= 0 && p <= 1)) {
            throw new IllegalArgumentException("Probabilities must be from 0 to 1.");
        }
        return Arrays.stream(probabilities)
                .map(p -> link.applyAsDouble(Math.max(EDGE, Math.min(1 - EDGE, p))))
                .toArray();
    }

    private static Interval slope(Regression fit, double varianceFactor) {
        Regression.Term term = fit.terms().get(0);
        return term.collinear() || fit.separated()
                ? Interval.undefined(
                        Double.NaN,
                        term.collinear() ? "its predictions do not vary" : "it orders the outcomes perfectly")
                : Interval.normal(term.coefficient(), Math.sqrt(varianceFactor) * term.se());
    }

    private static Influence mean(double[] errors) {
        double mean = Arrays.stream(errors).average().orElseThrow();
        return new Influence(
                        mean,
                        Arrays.stream(errors)
                                .map(error -> (error - mean) / errors.length)
                                .toArray())
                .unbiased();
    }

    private static List<Group> groups(double[] probabilities, Function<int[], Estimate> observed) {
        RiskGroups split = RiskGroups.atQuantiles(
                probabilities, Math.max(3, Math.min(MOST_GROUPS, probabilities.length / PATIENTS_PER_GROUP)));
        List<Group> groups = new ArrayList<>();
        for (int g = 0; g < split.count(); g++) {
            int[] members = split.members(g);
            groups.add(new Group(
                    Arrays.stream(MethodScores.pick(probabilities, members))
                            .average()
                            .orElseThrow(),
                    observed.apply(members)));
        }
        return List.copyOf(groups);
    }
}
