package org.merit.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.thin.Thin;
import org.merit.workflow.thin.ThinSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit thin}. */
@Command(
        name = "thin",
        description = "Keep a random share of a scan's counts, to stand for a lower dose.",
        footer = {
            "%nExamples:",
            "  merit thin patient.scan --true-counts 5M --realizations 3 -o low",
            "  merit thin bed.l.hdr --fraction 0.1 --realizations 10 -o tenth"
        })
final class ThinCommand extends ResultCommand {
    @Parameters(paramLabel = "SCAN", description = "Merit's scan or events, or the header or data of 32-bit PETLINK.")
    @Nullable
    Path parent;

    @Option(
            names = "-o",
            required = true,
            paramLabel = "DIR",
            order = 1,
            description = "Write realization-1, ... here, in the format of SCAN.")
    @Nullable
    Path folder;

    @Option(
            names = "--true-counts",
            paramLabel = "N",
            order = 2,
            converter = CountConverter.class,
            description = "The net trues to expect in each, such as 5M: prompts minus delayeds, scatter included.")
    @Nullable
    Double trueCounts;

    @Option(
            names = "--fraction",
            paramLabel = "F",
            order = 3,
            description = "The share of the counts to keep, instead of --true-counts.")
    @Nullable
    Double fraction;

    @Option(
            names = "--realizations",
            paramLabel = "N",
            order = 4,
            description = "How many to write (default: 1). They are disjoint where the counts allow.")
    int realizations = 1;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    Result compute(Workers workers, Progress progress) {
        return Thin.run(
                Objects.requireNonNull(parent),
                new ThinSettings(trueCounts, fraction, realizations, seed.seed()),
                Objects.requireNonNull(folder),
                workers,
                progress);
    }
}
