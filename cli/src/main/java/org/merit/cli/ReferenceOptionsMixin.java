package org.merit.cli;

import org.jspecify.annotations.Nullable;
import org.merit.workflow.comparison.ReferenceChoice;
import picocli.CommandLine.Option;

/** The options that judge methods against a reference. */
final class ReferenceOptionsMixin {
    @Option(
            names = "--reference",
            paramLabel = "METHOD",
            order = 400,
            description = "The method that the others are compared with.")
    @Nullable
    String reference;

    @Option(
            names = "--margin",
            paramLabel = "D",
            order = 401,
            description = "Test non-inferiority: the greatest acceptable loss in the figure, such as 0.05.")
    @Nullable
    Double margin;

    @Option(
            names = "--equivalence",
            order = 402,
            description = "Also test that the difference lies within the margin on both sides.")
    boolean equivalence;

    ReferenceChoice choice() {
        return new ReferenceChoice(reference, margin, equivalence);
    }
}
