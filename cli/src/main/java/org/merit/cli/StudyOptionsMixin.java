package org.merit.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.merit.workflow.observer.StudySource;
import picocli.CommandLine.Option;

/** The options of every command that reads a reader study. */
final class StudyOptionsMixin {
    @Option(
            names = "--truth",
            paramLabel = "TRUTH",
            order = 100,
            description = "A table of the cases and their lesions. A workbook needs none.")
    @Nullable
    Path truth;

    @Option(
            names = "--radius-mm",
            paramLabel = "MM",
            order = 101,
            description = "For marks that are positions: how near a lesion's centre a mark must be.")
    @Nullable
    Double radiusMm;

    StudySource source(Path file) {
        return new StudySource(file, truth, radiusMm);
    }
}
