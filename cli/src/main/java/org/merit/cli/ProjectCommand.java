package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit project}. */
@Command(
        name = "project",
        description = "Take an image's line integrals, in STIR's units and a template's geometry.",
        footer = {"%nExample:", "  merit project activity.nii.gz --like template.hs -o forward.hs"})
final class ProjectCommand extends ResultCommand {
    @Parameters(
            paramLabel = "IMAGE",
            description = "In any format. The origin of its coordinates is the scanner's centre.")
    @Nullable
    Path image;

    @Option(
            names = "--like",
            required = true,
            paramLabel = "SINOGRAM.hs",
            order = 1,
            description = "STIR's header with the geometry and the order on disk. It needs no data.")
    @Nullable
    Path template;

    @Option(
            names = "-o",
            required = true,
            paramLabel = "OUT.hs",
            order = 2,
            description = "Write this header, and float32 data in OUT.s.")
    @Nullable
    Path target;

    @Option(
            names = "--centred",
            order = 3,
            description = "Put the image's middle at the scanner's centre, whatever its coordinates.")
    boolean centred;

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(target));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return Project.run(
                Objects.requireNonNull(image),
                Objects.requireNonNull(template),
                centred,
                Objects.requireNonNull(target),
                workers,
                progress);
    }
}
