package org.merit.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that measure contrast. */
final class BackgroundOption {
    @Option(
            names = "--background",
            paramLabel = "MASK",
            order = 12,
            description = "The background for the contrast-to-noise ratio (default: a shell around each region).")
    @Nullable
    Path mask;
}
