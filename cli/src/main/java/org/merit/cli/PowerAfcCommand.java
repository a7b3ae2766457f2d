package org.merit.cli;

import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.stats.mrmc.Generalize;
import org.merit.workflow.power.ChoicePower;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit power afc}. */
@Command(
        name = "afc",
        description = "Size a forced-choice study: against guessing, or of two methods from a pilot.",
        footer = {
            "%nExamples:",
            "  merit power afc --proportion 0.6",
            "  merit power afc --margin 0.1 --readers 8 --reader-sd 0.05 --reader-correlation 0.2",
            "%nAgainst guessing, --margin plans to show that readers are within that much of chance."
        })
final class PowerAfcCommand extends ResultCommand {
    @Option(
            names = "--proportion",
            paramLabel = "P",
            order = 1,
            description = "The true proportion correct to assume, in place of --effect.")
    @Nullable
    Double proportion;

    @Option(
            names = "--alternatives",
            paramLabel = "M",
            order = 2,
            description = "How many choices a case offers (default: 2).")
    int alternatives = 2;

    @Option(
            names = "--against",
            paramLabel = "P",
            order = 3,
            description = "The proportion to compare with (default: that of guessing).")
    @Nullable
    Double against;

    @Mixin
    GoalMixin goal = new GoalMixin();

    @Option(names = "--generalize", paramLabel = "TO", order = 20, description = PowerRatingsCommand.GENERALIZE)
    @Nullable
    Generalize generalize;

    @Option(
            names = "--reader-sd",
            paramLabel = "X",
            order = 21,
            description = "For several readers without a pilot: the standard deviation of their true proportions.")
    @Nullable
    Double readerSd;

    @Option(
            names = "--reader-correlation",
            paramLabel = "R",
            order = 22,
            description = "Likewise: the correlation between two readers' being right about one case.")
    @Nullable
    Double readerCorrelation;

    @Override
    Result compute(Workers workers, Progress progress) {
        return new ChoicePower(
                        goal.pilot,
                        goal.methods,
                        alternatives,
                        proportion,
                        against,
                        readerSd,
                        readerCorrelation,
                        generalize,
                        goal.goal())
                .run(workers);
    }
}
