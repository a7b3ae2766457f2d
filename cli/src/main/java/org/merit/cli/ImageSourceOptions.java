package org.merit.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** One image, or a table of cases in its place. */
final class ImageSourceOptions {
    @Parameters(
            paramLabel = "PATH",
            arity = "0..1",
            description =
                    "A file, folder or zip, or a path into a zip, with DICOM, NIfTI, NRRD, MetaImage, Interfile, PNG or TIFF.")
    @Nullable
    Path path;

    @Option(
            names = "--cases",
            paramLabel = "CASES.csv",
            order = 10,
            description = "In place of PATH, a table with the columns case and image.")
    @Nullable
    Path cases;

    /** Refuses anything but one image, or a table with perhaps a format for its outputs. */
    static void check(@Nullable Path path, @Nullable Path cases, @Nullable String format) {
        if (format != null && cases == null) {
            throw new InputException("--format goes with --cases. For one image, the name after -o gives the format.");
        }
        if ((path == null) == (cases == null)) {
            throw new InputException("Name either an image or, with --cases, a table of them.");
        }
    }

    Result either(Function<Path, Result> one, Function<Path, Result> cohort) {
        check(path, cases, null);
        return path != null ? one.apply(path) : cohort.apply(Objects.requireNonNull(cases));
    }
}
