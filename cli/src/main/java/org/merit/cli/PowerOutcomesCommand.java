package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.outcome.PerPatient;
import org.merit.workflow.outcome.AnalyzeOutcomes;
import org.merit.workflow.outcome.OutcomeOptions;
import org.merit.workflow.power.Goal;
import org.merit.workflow.power.OutcomePower;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The kinds of {@code merit power} that have no readers. */
abstract class PowerOutcomesCommand extends ResultCommand {
    @Option(names = "--power", paramLabel = "P", order = 30, description = "The power to reach (default: 0.8).")
    double power = 0.8;

    @Option(names = "--alpha", paramLabel = "A", order = 31, description = "The two-sided level (default: 0.05).")
    double alpha = 0.05;

    @Option(
            names = "--cases",
            paramLabel = "N",
            order = 32,
            converter = CountConverter.class,
            description = "Also give the power with this many patients.")
    @Nullable
    Double cases;

    Goal goal(DifferenceMixin aim) {
        return new Goal(
                aim.effect,
                aim.margin,
                aim.equivalence,
                power,
                alpha,
                List.of(),
                cases == null ? null : (int) Math.rint(cases));
    }

    /** Studies whose size is a number of events. */
    abstract static class ByEvents extends PowerOutcomesCommand {
        @Option(
                names = "--hazard-ratio",
                paramLabel = "HR",
                required = true,
                order = 1,
                description = "The true hazard ratio to assume.")
        double hazardRatio;

        @Option(
                names = "--event-fraction",
                paramLabel = "F",
                order = 3,
                description =
                        "The share of patients who will have the event during follow-up; it turns events into patients.")
        @Nullable
        Double eventFraction;
    }

    @Command(
            name = "logrank",
            description = "Size a comparison of two survival curves.",
            footer = {"%nExample:", "  merit power logrank --hazard-ratio 0.6 --event-fraction 0.5"})
    static final class LogRank extends ByEvents {
        @Option(
                names = "--allocation",
                paramLabel = "Q",
                order = 2,
                description = "The share of patients in one group (default: 0.5).")
        double allocation = 0.5;

        @Override
        Result compute(Workers workers, Progress progress) {
            return OutcomePower.logRank(hazardRatio, allocation, eventFraction, goal(new DifferenceMixin()));
        }
    }

    @Command(
            name = "cox",
            description = "Size a Cox regression on a score, by its hazard ratio per standard deviation.",
            footer = {"%nExample:", "  merit power cox --hazard-ratio 1.5 --r-squared 0.2 --event-fraction 0.4"})
    static final class Cox extends ByEvents {
        @Option(
                names = "--r-squared",
                paramLabel = "R2",
                order = 2,
                description = "The share of the score's variance that the other covariates explain (default: 0).")
        double rSquared;

        @Override
        Result compute(Workers workers, Progress progress) {
            return OutcomePower.cox(hazardRatio, rSquared, eventFraction, goal(new DifferenceMixin()));
        }
    }

    @Command(
            name = "outcomes",
            description = "Size a comparison of two methods' concordance or AUC, from a pilot.",
            footer = {
                "%nExamples:",
                "  merit power outcomes examples/outcomes/simulated-response.csv --effect 0.05",
                "  merit power outcomes --pilot-se 0.03 --pilot-cases 100 --margin 0.05"
            })
    static final class Pilot extends PowerOutcomesCommand {
        @Parameters(
                paramLabel = "PILOT",
                arity = "0..1",
                description = "A table of scores that 'merit analyze outcomes' reads.")
        @Nullable
        Path pilot;

        @Option(names = "--horizon", paramLabel = "T", order = 1, description = "As in 'merit analyze outcomes'.")
        @Nullable
        Double horizon;

        @Mixin
        OutcomeColumnsMixin columns = new OutcomeColumnsMixin();

        @Option(
                names = "--methods",
                paramLabel = "NAME",
                split = ",",
                order = 5,
                description = "The pilot's two methods.")
        List<String> methods = new ArrayList<>();

        @Option(
                names = "--per-patient",
                paramLabel = "RULE",
                order = 6,
                description = "Combine a patient's rows: max or mean.")
        @Nullable
        PerPatient perPatient;

        @Option(
                names = "--figure",
                paramLabel = "NAME",
                order = 7,
                description = "Such as uno_c or time_dependent_auc (default: harrell_c, or auc).")
        @Nullable
        String figure;

        @Option(
                names = "--pilot-se",
                paramLabel = "SE",
                order = 8,
                description = "Without a table: the standard error of the paired difference in a pilot.")
        @Nullable
        Double pilotSe;

        @Option(names = "--pilot-cases", paramLabel = "N", order = 9, description = "That pilot's patients.")
        @Nullable
        Integer pilotCases;

        @Mixin
        DifferenceMixin aim = new DifferenceMixin();

        @Override
        Result compute(Workers workers, Progress progress) {
            if (pilot == null) {
                return OutcomePower.fromError(pilotSe, pilotCases, goal(aim));
            }
            if (pilotSe != null || pilotCases != null) {
                throw new InputException("Give a pilot's table, or --pilot-se and --pilot-cases, but not both.");
            }
            return OutcomePower.fromPilot(
                    new AnalyzeOutcomes(
                            pilot, columns.columns(), methods, perPatient, false, OutcomeOptions.of(horizon, figure)),
                    goal(aim));
        }
    }

    @Command(
            name = "auc",
            description = "Size a comparison of two methods' AUCs on the same patients, without a pilot.",
            footer = {"%nExample:", "  merit power auc --auc 0.75 --effect 0.05 --prevalence 0.3 --correlation 0.6"})
    static final class Auc extends PowerOutcomesCommand {
        @Option(
                names = "--auc",
                paramLabel = "A",
                required = true,
                order = 1,
                description = "The reference method's true AUC.")
        double auc;

        @Option(
                names = "--prevalence",
                paramLabel = "P",
                order = 2,
                description = "The share of patients with the outcome (default: 0.5).")
        double prevalence = 0.5;

        @Option(
                names = "--correlation",
                paramLabel = "R",
                order = 3,
                description = "Between the two estimates of the AUC (default: 0, which is cautious).")
        double correlation;

        @Mixin
        DifferenceMixin aim = new DifferenceMixin();

        @Override
        Result compute(Workers workers, Progress progress) {
            return OutcomePower.auc(auc, prevalence, correlation, goal(aim));
        }
    }

    @Command(
            name = "paired",
            description = "Size a paired t test of two methods' means.",
            footer = {"%nExample:", "  merit power paired --effect 0.5 --sd 1"})
    static final class Paired extends PowerOutcomesCommand {
        @Option(
                names = "--sd",
                paramLabel = "X",
                required = true,
                order = 1,
                description = "The standard deviation of the differences within patients.")
        double sd;

        @Mixin
        DifferenceMixin aim = new DifferenceMixin();

        @Override
        Result compute(Workers workers, Progress progress) {
            return OutcomePower.pairedT(sd, goal(aim));
        }
    }
}
