package org.merit.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.merit.workflow.lesion.Subjects;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** One image with its mask, or a table of them. */
final class SubjectOptions {
    @Parameters(arity = "0..1", paramLabel = "IMAGE", description = "A file, a folder or a zip.")
    @Nullable
    Path image;

    @Option(names = "--mask", paramLabel = "MASK", order = 10, description = "A label image, an RTSTRUCT or a SEG.")
    @Nullable
    Path mask;

    @Option(
            names = "--cases",
            paramLabel = "TABLE",
            order = 11,
            description =
                    "In place of IMAGE, a table with the columns case, image and mask. Others are passed through.")
    @Nullable
    Path cases;

    @Mixin
    ImageOptionsMixin imageOptions = new ImageOptionsMixin();

    @Mixin
    MaskOptionsMixin maskOptions = new MaskOptionsMixin();

    Subjects subjects(boolean pictures) {
        return subjects(null, pictures);
    }

    Subjects subjects(@Nullable Path background, boolean pictures) {
        return new Subjects(image, mask, background, cases, imageOptions.options(), maskOptions.options(), pictures);
    }
}
