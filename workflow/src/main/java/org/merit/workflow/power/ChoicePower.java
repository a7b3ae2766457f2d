package org.merit.workflow.power;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.study.ChoiceFiles;
import org.merit.stats.choice.ProportionCorrect;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.power.ExactBinomial;
import org.merit.stats.power.Pilot;
import org.merit.stats.power.ReaderVariances;
import org.merit.stats.study.ReaderStudy;

/**
 * {@code power afc}: the size of a forced-choice study. It is tested against guessing or a stated proportion; or, if
 * the pilot has several methods and neither a proportion nor a value to beat is given, two methods are compared.
 *
 * @param proportion the true proportion correct, in place of the goal's effect
 * @param against the proportion to compare with; null for that of guessing, where a margin means equivalence
 * @param readerSd the standard deviation of readers' true proportions, without a pilot
 * @param readerCorrelation between two readers' being right about one case, without a pilot
 */
public record ChoicePower(
        @Nullable Path pilot,
        List<String> methods,
        int alternatives,
        @Nullable Double proportion,
        @Nullable Double against,
        @Nullable Double readerSd,
        @Nullable Double readerCorrelation,
        @Nullable Generalize generalize,
        Goal goal) {
    private static final String SPREAD = "--reader-sd and --reader-correlation";

    public Result run(Workers workers) {
        Require.between("--alternatives", alternatives, 2, 1000);
        Result.Builder result =
                Result.builder("power afc", "Size of a forced-choice study").setting("alternatives", alternatives);
        if (pilot == null) {
            ReaderPlans.refuse(!methods.isEmpty(), "--methods", "without a pilot");
            fromStated(againstValue(), result);
        } else {
            ReaderPlans.refuse(
                    readerSd != null || readerCorrelation != null, SPREAD, "with a pilot, which has its own variances");
            fromPilot(
                    ChoiceFiles.read(pilot, List.of(), file -> result.input(InputFiles.describe(file)))
                            .reads(),
                    workers,
                    result);
        }
        return result.build();
    }

    private void fromStated(ReaderPlans.Request request, Result.Builder result) {
        boolean one = goal.readers().equals(List.of(1))
                || (goal.readers().isEmpty() && readerSd == null && readerCorrelation == null);
        if (one && (generalize == null || generalize == Generalize.CASES)) {
            exact(request, result);
            return;
        }
        if (readerSd == null || readerCorrelation == null) {
            throw new InputException(
                    "Readers who see the same cases are not independent, so a plan for several needs a pilot, or both "
                            + SPREAD + ", such as 0.05 and 0.2.");
        }
        result.setting("reader_sd", readerSd).setting("reader_correlation", readerCorrelation);
        ReaderPlans.stated(
                ReaderVariances.ofChoices(truth(request), readerSd, readerCorrelation),
                request,
                "Readers' true proportions are assumed to have a standard deviation of " + Numbers.plain(readerSd)
                        + ", and two readers' outcomes on one case a correlation of " + Numbers.plain(readerCorrelation)
                        + ".",
                result);
    }

    private void fromPilot(ReaderStudy study, Workers workers, Result.Builder result) {
        List<String> chosen = ReaderPlans.methods(study, methods);
        result.setting("methods", chosen);
        Generalize over = goal.generalize(generalize);
        Pilot.Analysis analysis = new Pilot.Analysis(new ProportionCorrect(), Covariance.JACKKNIFE, over, workers);
        if (chosen.size() > 1 && proportion == null && against == null) {
            Plan.Quantity quantity = Plan.Quantity.difference("proportion correct", ReaderPlans.TWO_METHODS);
            ReaderPlans.Request request = new ReaderPlans.Request(goal, goal.hypothesis(true), over, quantity);
            ReaderPlans.fromPilot(analysis.between(study, chosen), study.cases(), request, generalize, result);
            return;
        }
        ReaderPlans.Request request = againstValue();
        Pilot found = analysis.alone(study, ReaderPlans.single(chosen));
        boolean one = goal.readers().equals(List.of(1)) || (goal.readers().isEmpty() && found.readers() == 1);
        if (one && !study.cases().clustered() && (generalize == null || generalize == Generalize.CASES)) {
            exact(request, result);
            return;
        }
        // The variance over cases follows the proportion, so it is moved from the pilot's to the one assumed.
        double truth = truth(request);
        double seen = found.observed() * (1 - found.observed());
        double scale = seen > 0 ? truth * (1 - truth) / seen : 0;
        ReaderVariances own = found.variances();
        ReaderVariances moved = new ReaderVariances(own.betweenReaders(), scale * own.perCase(), scale * own.shared());
        ReaderPlans.fromPilot(
                new Pilot(moved, found.readers(), found.patients(), found.observed(), found.notes()),
                study.cases(),
                request,
                generalize,
                result);
    }

    private void exact(ReaderPlans.Request request, Result.Builder result) {
        Plan plan = new Plan(
                request.hypothesis(),
                new ExactBinomial(request.hypothesis(), value()),
                List.of(1),
                0,
                request.quantity(),
                Plan.Sampling.CASES,
                "the exact binomial test",
                "The power is exact, for independent choices among " + alternatives + " alternatives.");
        PowerReport.add(plan, goal, result);
    }

    private ReaderPlans.Request againstValue() {
        Goal aimed = (against == null ? goal.bothSides() : goal).towards("--proportion", proportion, value());
        return new ReaderPlans.Request(
                goal,
                aimed.hypothesis(true),
                goal.generalize(generalize),
                new Plan.Quantity("proportion correct", value()));
    }

    private double value() {
        return against == null ? 1.0 / alternatives : Require.between("--against", against, 0.001, 0.999);
    }

    private double truth(ReaderPlans.Request request) {
        return Require.between(
                "The proportion correct", value() + request.hypothesis().effect(), 0, 1);
    }
}
