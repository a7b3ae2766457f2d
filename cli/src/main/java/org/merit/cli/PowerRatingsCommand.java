package org.merit.cli;

import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.study.Paradigm;
import org.merit.workflow.observer.StudySource;
import org.merit.workflow.power.RatingPower;
import org.merit.workflow.power.StatedVariances;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit power roc}, {@code froc} and {@code lroc}. */
abstract class PowerRatingsCommand extends ResultCommand {
    static final String GENERALIZE =
            "What the study is to speak for: both (default), cases (readers fixed) or readers (cases fixed).";

    @Mixin
    GoalMixin goal = new GoalMixin();

    @Option(names = "--generalize", paramLabel = "TO", order = 20, description = GENERALIZE)
    @Nullable
    Generalize generalize;

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            order = 21,
            description = "Plan to compare the readers with this reader of the pilot, an algorithm.")
    @Nullable
    String algorithm;

    @Option(
            names = "--covariance",
            paramLabel = "NAME",
            order = 22,
            description = "For the pilot: jackknife (default), delong or unbiased.")
    @Nullable
    Covariance covariance;

    @Mixin
    StudyOptionsMixin study = new StudyOptionsMixin();

    @Mixin
    FigureOptionsMixin figure = new FigureOptionsMixin();

    @Option(
            names = "--var-tr",
            paramLabel = "X",
            order = 300,
            description = "Without a pilot: the variance of the interaction of methods and readers.")
    @Nullable
    Double varTR;

    @Option(
            names = "--var",
            paramLabel = "X",
            order = 301,
            description = "Without a pilot: the variance of one reader's figure over samples of cases.")
    @Nullable
    Double variance;

    @Option(
            names = "--cov1",
            paramLabel = "X",
            order = 302,
            description = "Its covariance for the same reader and the other method.")
    @Nullable
    Double cov1;

    @Option(
            names = "--cov2",
            paramLabel = "X",
            order = 303,
            description = "Its covariance for another reader and the same method.")
    @Nullable
    Double cov2;

    @Option(
            names = "--cov3",
            paramLabel = "X",
            order = 304,
            description = "Its covariance for another reader and the other method.")
    @Nullable
    Double cov3;

    @Option(
            names = "--pilot-cases",
            paramLabel = "N",
            order = 305,
            description = "The number of cases for which those hold.")
    @Nullable
    Integer pilotCases;

    private final Paradigm paradigm;

    PowerRatingsCommand(Paradigm paradigm) {
        this.paradigm = paradigm;
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        StudySource pilot = study.pilot(goal.pilot);
        StatedVariances stated = new StatedVariances(varTR, variance, cov1, cov2, cov3, pilotCases);
        return new RatingPower(
                        paradigm,
                        pilot,
                        figure.choice(),
                        goal.methods,
                        algorithm,
                        covariance,
                        stated,
                        generalize,
                        goal.goal())
                .run(workers);
    }

    @Command(
            name = "roc",
            description = "Size a ROC study of two methods, or of readers against an algorithm.",
            footer = {
                "%nExamples:",
                "  merit power roc examples/readers/ratings.csv --methods half,full --margin 0.05 --out out",
                "  merit power roc --effect 0.05 --var-tr 0.0002 --var 0.0008 --cov1 0.00035 \\",
                "      --cov2 0.00034 --cov3 0.00024 --pilot-cases 114"
            })
    static final class Roc extends PowerRatingsCommand {
        Roc() {
            super(Paradigm.ROC);
        }
    }

    @Command(
            name = "froc",
            description = "Size a FROC study of two methods, or of readers against an algorithm.",
            footer = {
                "%nExample:",
                "  merit power froc examples/readers/marks.csv --truth examples/readers/lesions.csv \\",
                "      --radius-mm 10 --effect 0.05"
            })
    static final class Froc extends PowerRatingsCommand {
        Froc() {
            super(Paradigm.FROC);
        }
    }

    @Command(
            name = "lroc",
            description = "Size an LROC study of two methods, or of readers against an algorithm.",
            footer = {"%nExample:", "  merit power lroc examples/readers/localization.csv --algorithm AI --effect 0.1"})
    static final class Lroc extends PowerRatingsCommand {
        Lroc() {
            super(Paradigm.LROC);
        }
    }
}
