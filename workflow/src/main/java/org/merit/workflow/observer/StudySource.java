package org.merit.workflow.observer;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.study.LoadedStudy;
import org.merit.io.study.StudyFiles;
import org.merit.io.study.StudyOptions;
import org.merit.stats.study.Paradigm;

/**
 * Where a reader study is kept.
 *
 * @param truth a table of the cases' truth, if the file does not hold it
 * @param radiusMm the acceptance radius, for marks that are positions
 */
public record StudySource(
        Path file, @Nullable Path truth, @Nullable Double radiusMm) {
    /**
     * Reads the study, and gives the result its inputs and the files' warnings.
     *
     * @param paradigm what the study must be, or null for whatever the file holds
     */
    public LoadedStudy load(@Nullable Paradigm paradigm, Result.Builder result) {
        return load(paradigm, false, result);
    }

    LoadedStudy load(@Nullable Paradigm paradigm, boolean estimates, Result.Builder result) {
        LoadedStudy loaded =
                StudyFiles.load(file, truth, new StudyOptions(paradigm, radiusMm, estimates), result::warning);
        Paradigm found = loaded.study().paradigm();
        if (paradigm != null && found != paradigm) {
            throw new InputException("this study is " + found + ", not " + paradigm + ". Use '" + word(found)
                            + "' in place of '" + word(paradigm) + "'.")
                    .in(file);
        }
        loaded.files().forEach(path -> result.input(InputFiles.describe(path)));
        return loaded;
    }

    private static String word(Paradigm paradigm) {
        return paradigm.name().toLowerCase(Locale.ROOT);
    }
}
