package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.nema.EarlSmoothing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit harmonize earl}. */
@Command(
        name = "earl",
        description = "Find the smoothing that brings a NEMA phantom scan into the EARL bands.",
        footer = {
            "%nExample:",
            "  merit harmonize earl scan/ --sphere-kbq-ml 20.4 --background-kbq-ml 2.1 --out earl",
            "%nThen smooth patients' images with 'merit convert --smooth-fwhm-mm'."
        })
final class EarlCommand extends ResultCommand {
    @Parameters(paramLabel = "IMAGE", description = "The reconstructed scan: a file, a folder or a zip.")
    @Nullable
    Path image;

    @Option(names = "--standard", paramLabel = "1|2", order = 0, description = "EARL's standard (default: 1).")
    int standard = 1;

    @Mixin
    FillMixin fill = new FillMixin();

    @Mixin
    ImageOptionsMixin imageOptions = new ImageOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(image));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return EarlSmoothing.run(Objects.requireNonNull(image), imageOptions.options(), fill.fill(), standard, workers);
    }
}
