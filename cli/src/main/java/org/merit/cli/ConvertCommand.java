package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.Convert;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit convert}. */
@Command(
        name = "convert",
        description = "Write an image as NIfTI, NRRD, Interfile or DICOM PET, as stored or as SUV.",
        footer = {"%nExample:", "  merit convert study.zip --series 4 --suv -o pet.nii.gz"})
final class ConvertCommand extends ResultCommand {
    @Mixin
    ImageSourceOptions source = new ImageSourceOptions();

    @Option(
            names = "-o",
            required = true,
            paramLabel = "FILE",
            order = 1,
            description =
                    "A name in .nii.gz, .nii, .nrrd or .hv; for DICOM PET, a new folder or a name in .dcm. With --cases, a folder.")
    @Nullable
    Path target;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 11,
            description = "With --cases: nii.gz (default), nii, nrrd, hv or dicom.")
    @Nullable
    String format;

    @Mixin
    ImageOptionsMixin image = new ImageOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(target));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        ImageSourceOptions.check(source.path, source.cases, format);
        Path output = Objects.requireNonNull(target);
        return source.either(
                path -> Convert.run(path, image.options(), output, workers),
                cases -> Convert.cohort(
                        cases,
                        image.options(),
                        output,
                        Objects.requireNonNullElse(format, "nii.gz"),
                        workers,
                        progress));
    }
}
