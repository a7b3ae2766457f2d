package org.merit.io.study;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.table.Tables;
import org.merit.stats.study.ReaderStudy;

/** Reads reader studies. Every fault is an {@link InputException} that names the file, the row and the mend. */
public final class StudyFiles {
    private StudyFiles() {}

    /**
     * The study in a file.
     *
     * @param truth a table of the cases' truth, if the file does not hold it
     */
    public static ReaderStudy read(Path path, @Nullable Path truth, StudyOptions options, Consumer<String> warnings) {
        return load(path, truth, options, warnings).study();
    }

    /** As {@link #read}, with the marks' positions and the files that were read. */
    public static LoadedStudy load(Path path, @Nullable Path truth, StudyOptions options, Consumer<String> warnings) {
        return TidyStudy.read(Tables.read(path, TidyStudy.REQUIRED), truth, options, warnings);
    }
}
