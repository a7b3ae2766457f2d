package org.merit.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The difference between methods that a planned study is to show, or to rule out. */
final class DifferenceMixin {
    @Option(
            names = "--effect",
            paramLabel = "D",
            order = 10,
            description =
                    "The true difference to assume, such as 0.05. With --margin it is the new method's gain, negative for a loss (default: 0).")
    @Nullable
    Double effect;

    @Option(
            names = "--margin",
            paramLabel = "D",
            order = 11,
            description = "Plan to show non-inferiority: that any loss is less than this.")
    @Nullable
    Double margin;

    @Option(
            names = "--equivalence",
            order = 12,
            description = "Plan to show that the difference is within the margin on both sides.")
    boolean equivalence;
}
