package org.merit.workflow.observer;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.study.StudyFormat;

/** A file to which the study is written as it is analysed: scored, and rebinned if that was asked for. */
public record StudyExport(Path file, StudyFormat format) {
    /** What the options ask for, if anything. Without a format, the file's name decides. */
    public static @Nullable StudyExport of(@Nullable Path file, @Nullable String format) {
        if (file == null) {
            if (format != null) {
                throw new InputException("--export-format needs --export FILE.");
            }
            return null;
        }
        return new StudyExport(file, format == null ? StudyFormat.of(file) : StudyFormat.named(format));
    }
}
