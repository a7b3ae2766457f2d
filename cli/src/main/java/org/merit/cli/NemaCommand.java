package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.nema.Fill;
import org.merit.workflow.nema.Nema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit nema}. */
@Command(
        name = "nema",
        description = "Measure a scan of the NEMA image-quality phantom, against the EARL bands too.",
        footer = {
            "%nExamples:",
            "  merit nema scan/ --sphere-ratio 4 --out quality",
            "  merit nema scan/ --sphere-kbq-ml 20.4 --background-kbq-ml 2.1 --out earl"
        })
final class NemaCommand extends ResultCommand {
    @Parameters(paramLabel = "IMAGE", description = "The reconstructed scan: a file, a folder or a zip.")
    @Nullable
    Path image;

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

    @Mixin
    ImageOptionsMixin imageOptions = new ImageOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(image));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return Nema.run(
                Objects.requireNonNull(image),
                imageOptions.options(),
                Fill.of(ratio, sphereKBqPerMl, backgroundKBqPerMl),
                workers);
    }
}
