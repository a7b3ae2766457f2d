package org.merit.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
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

    @Nullable
    StudySource pilot(@Nullable Path file) {
        if (file == null && (truth != null || radiusMm != null)) {
            throw new InputException("--truth and --radius-mm describe a pilot. Name its file, or leave them out.");
        }
        return file == null ? null : source(file);
    }

    StudySource source(Path file) {
        return new StudySource(file, truth, radiusMm);
    }
}
