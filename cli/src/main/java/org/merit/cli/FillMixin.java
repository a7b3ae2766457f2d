package org.merit.cli;

import org.jspecify.annotations.Nullable;
import org.merit.workflow.nema.Fill;
import picocli.CommandLine.Option;

/** What the NEMA phantom was filled with. */
final class FillMixin {
    @Option(
            names = {"--sphere-ratio", "--ratio"},
            paramLabel = "R",
            order = 1,
            description = "The hot spheres' concentration over the background's.")
    @Nullable
    Double ratio;

    @Option(
            names = "--sphere-kbq-ml",
            paramLabel = "C",
            order = 2,
            description = "The hot spheres' concentration, at the time that the image is decay-corrected to.")
    @Nullable
    Double sphereKBqPerMl;

    @Option(
            names = "--background-kbq-ml",
            paramLabel = "C",
            order = 3,
            description = "The background's concentration at that time.")
    @Nullable
    Double backgroundKBqPerMl;

    Fill fill() {
        return Fill.of(ratio, sphereKBqPerMl, backgroundKBqPerMl);
    }
}
