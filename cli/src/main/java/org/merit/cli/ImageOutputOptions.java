package org.merit.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command writes its image, or a cohort's images. */
final class ImageOutputOptions {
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

    Path target() {
        return Objects.requireNonNull(target);
    }

    String cohortFormat() {
        return Objects.requireNonNullElse(format, "nii.gz");
    }
}
