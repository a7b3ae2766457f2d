package org.merit.workflow.power;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.Pilot;
import org.merit.stats.power.ReaderVariances;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.observer.FigureChoice;
import org.merit.workflow.observer.StudySource;

/**
 * {@code power roc}, {@code power froc} and {@code power lroc}: the size of a fully crossed study of two methods, or of
 * readers against an algorithm.
 *
 * @param pilot null where the variances are stated
 * @param methods those of the pilot to use; empty for all
 */
public record RatingPower(
        Paradigm paradigm,
        @Nullable StudySource pilot,
        FigureChoice figure,
        List<String> methods,
        @Nullable String algorithm,
        @Nullable Covariance covariance,
        StatedVariances stated,
        @Nullable Generalize generalize,
        Goal goal) {
    public Result run(Workers workers) {
        Result.Builder result = Result.builder(
                "power " + paradigm.name().toLowerCase(Locale.ROOT),
                "Size of " + (paradigm == Paradigm.FROC ? "a " : "an ") + paradigm + " study");
        if (pilot == null) {
            fromStated(result);
        } else {
            fromPilot(pilot, workers, result);
        }
        return result.build();
    }

    private void fromStated(Result.Builder result) {
        if (stated.equals(StatedVariances.NONE)) {
            throw new InputException(
                    "Give a pilot study's file, or state its variances with " + StatedVariances.OPTIONS + ".");
        }
        ReaderPlans.refuse(
                !figure.equals(FigureChoice.DEFAULT) || !methods.isEmpty() || algorithm != null || covariance != null,
                "--figure, its settings, --methods, --algorithm and --covariance",
                "without a pilot: stated variances are already those of one figure and two methods");
        Generalize over = goal.generalize(generalize);
        ReaderVariances variances = stated.variances(over, goal.readers().equals(List.of(1)), result);
        Plan.Quantity quantity = Plan.Quantity.difference("the figure of merit", ReaderPlans.TWO_METHODS);
        ReaderPlans.stated(
                variances,
                new ReaderPlans.Request(goal, goal.hypothesis(true), over, quantity),
                "The components assumed are " + stated.text() + ", in the same mix of cases.",
                result);
    }

    private void fromPilot(StudySource source, Workers workers, Result.Builder result) {
        ReaderPlans.refuse(
                !stated.equals(StatedVariances.NONE),
                StatedVariances.OPTIONS,
                "with a pilot, which has its own variances");
        Generalize over = goal.generalize(generalize);
        ReaderStudy study = figure.prepared(source.load(paradigm, result).study());
        List<FigureOfMerit> figures = figure.resolve(study);
        if (figures.size() > 1) {
            throw new InputException("--figure: a study is sized for one figure, its primary one. Name only that.");
        }
        figure.describe(figures, result);
        FigureOfMerit merit = figures.get(0);
        Hypothesis hypothesis = goal.hypothesis(merit.higherIsBetter());
        List<String> chosen = ReaderPlans.methods(study, methods);
        if (algorithm == null && chosen.size() < 2) {
            throw new InputException("A plan compares two methods, but there is only '" + chosen.get(0) + "'. "
                    + (methods.isEmpty() ? "Use a pilot with two" : "Name two with --methods")
                    + ", or name an --algorithm among the readers.");
        }
        Covariance by = Objects.requireNonNullElse(covariance, Covariance.JACKKNIFE);
        result.setting("methods", chosen)
                .setting("algorithm", algorithm)
                .setting("covariance", by.name().toLowerCase(Locale.ROOT));
        Pilot.Analysis analysis = new Pilot.Analysis(merit, by, over, workers);
        Pilot found = algorithm == null ? analysis.between(study, chosen) : analysis.against(study, chosen, algorithm);
        if (algorithm == null && chosen.size() > 2) {
            result.warning("The variances are pooled over the pilot's " + chosen.size()
                    + " methods, and the plan is for one comparison. Name a pair with --methods to use only its own.");
        }
        Plan.Quantity quantity = Plan.Quantity.difference(
                merit.title(), algorithm == null ? ReaderPlans.TWO_METHODS : "between the readers and " + algorithm);
        ReaderPlans.fromPilot(
                found, study.cases(), new ReaderPlans.Request(goal, hypothesis, over, quantity), generalize, result);
    }
}
