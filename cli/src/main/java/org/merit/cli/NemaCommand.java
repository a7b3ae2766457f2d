package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.nema.Nema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
        return Nema.run(Objects.requireNonNull(image), imageOptions.options(), fill.fill(), workers);
    }
}
