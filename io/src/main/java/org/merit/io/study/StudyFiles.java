package org.merit.io.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.OutputFiles;
import org.merit.io.table.InputTable;
import org.merit.io.table.NamedSheets;
import org.merit.io.table.Tables;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.StudyBuilder;

/** Reads and writes reader studies. Every fault is an {@link InputException} that names the file, the row and the mend. */
public final class StudyFiles {
    private StudyFiles() {}

    /**
     * The study in a tidy table, a JAFROC workbook, an iMRMC file or an OR-DBM file. The content decides which it is.
     *
     * @param truth a table of the cases' truth, for a tidy table that does not hold it
     */
    public static ReaderStudy read(Path path, @Nullable Path truth, StudyOptions options, Consumer<String> warnings) {
        return load(path, truth, options, warnings).study();
    }

    /** As {@link #read}, with the marks' positions and the files that were read. */
    public static LoadedStudy load(Path path, @Nullable Path truth, StudyOptions options, Consumer<String> warnings) {
        Consumer<String> named = warning -> warnings.accept(path + ": " + warning);
        Source source = open(path, options, named);
        if (source instanceof Tidy tidy) {
            return TidyStudy.read(tidy.table(), truth, options, named);
        }
        if (options.estimates()) {
            throw new InputException(path + ": this format holds no estimates. Give a table with the columns case,"
                    + " truth, score, true_value and estimate.");
        }
        if (truth != null || options.radiusMm() != null) {
            throw new InputException(path + ": this file holds its own truth, and no positions. Leave out "
                    + (truth != null ? "--truth." : "--radius-mm."));
        }
        StudyBuilder builder = ((Whole) source).builder();
        ReaderStudy study = builder.build();
        Absences.warnOfUnreadCases(builder, study, named);
        return new LoadedStudy(study, Optional.empty(), List.of(path));
    }

    /**
     * Writes a study, or refuses before anything is written if the format cannot hold it.
     *
     * @param inputs files that must not be replaced
     * @return the files written: for a tidy FROC study also NAME-truth.csv, beside the marks
     */
    public static List<Path> write(
            ReaderStudy study, Path file, StudyFormat format, List<Path> inputs, Consumer<String> warnings) {
        boolean apart = format == StudyFormat.TIDY && study.paradigm() == Paradigm.FROC;
        List<Path> files = apart ? List.of(file, TidyWriter.truthBeside(file)) : List.of(file);
        files.forEach(one -> OutputFiles.checkFile(one, inputs));
        Capacity capacity = new Capacity(study, file, format, warning -> warnings.accept(file + ": " + warning));
        switch (format) {
            case TIDY, OR_DBM -> TidyWriter.write(study, file, format, capacity);
            case JAFROC, JAFROC_OLD -> JafrocWriter.write(study, file, format, capacity);
            case IMRMC -> Imrmc.write(study, file, capacity);
            case LRC -> LrcWriter.write(study, file, capacity);
        }
        return files;
    }

    private sealed interface Source {}

    private record Tidy(InputTable table) implements Source {}

    private record Whole(StudyBuilder builder) implements Source {}

    /** A long file's text is let go when this returns. */
    private static Source open(Path path, StudyOptions options, Consumer<String> warnings) {
        if (Tables.isSheet(path)) {
            return tidy(Tables.read(path, TidyStudy.REQUIRED));
        }
        if (Tables.isWorkbook(path)) {
            NamedSheets sheets = new NamedSheets(path, JafrocSheets::isOne);
            return JafrocSheets.areIn(sheets)
                    ? new Whole(new JafrocReader(new JafrocSheets(path, sheets, warnings))
                            .read(options.paradigm(), warnings))
                    : tidy(Tables.read(path, TidyStudy.REQUIRED));
        }
        String text = Tables.text(path);
        String name = path.toString().toLowerCase(Locale.ROOT);
        if (Imrmc.holds(text) || name.endsWith(".imrmc")) {
            return new Whole(Imrmc.read(path, text, warnings));
        }
        if (LrcReader.holds(text) || name.endsWith(".lrc")) {
            return new Whole(new LrcReader(path, text).read());
        }
        return tidy(Tables.parse(path, text, TidyStudy.REQUIRED));
    }

    private static Source tidy(InputTable table) {
        return Imrmc.hasTruthRows(table) ? new Whole(Imrmc.read(table)) : new Tidy(table);
    }
}
