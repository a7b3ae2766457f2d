package org.merit.io.study;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.io.table.InputTable;
import org.merit.io.table.NamedSheets;
import org.merit.io.table.Tables;
import org.merit.stats.agreement.AgreementStudy;
import org.merit.stats.agreement.Categories;
import org.merit.stats.study.Paradigm;

/** Reads a table of {@code reader, case, rating} and optionally {@code method, patient}, or any ROC study's file. */
public final class AgreementFiles {
    private static final String RATING = "rating|category|grade";

    private AgreementFiles() {}

    /** @param scale the categories from lowest to highest, or empty for those that were used */
    public static AgreementStudy read(
            Path path, List<String> scale, Consumer<Path> filesRead, Consumer<String> warnings) {
        InputTable table = isOtherProgramsFile(path) ? null : Tables.read(path, "reader", CaseColumns.CASE, RATING);
        if (table != null && !Imrmc.hasTruthRows(table)) {
            return read(table, scale, filesRead, warnings);
        }
        LoadedStudy loaded = StudyFiles.load(path, null, StudyOptions.of(Paradigm.ROC), warnings);
        loaded.files().forEach(filesRead);
        try {
            return AgreementStudy.of(loaded.study(), scale);
        } catch (InputException e) {
            throw e.in(path);
        }
    }

    private static boolean isOtherProgramsFile(Path path) {
        if (Tables.isSheet(path)) {
            return false;
        }
        if (Tables.isWorkbook(path)) {
            return JafrocSheets.areIn(new NamedSheets(path, JafrocSheets::isOne));
        }
        String text = Tables.text(path);
        return Imrmc.holds(text) || LrcReader.holds(text);
    }

    private static AgreementStudy read(
            InputTable table, List<String> scale, Consumer<Path> filesRead, Consumer<String> warnings) {
        filesRead.accept(table.file());
        AnswerRows rows = new AnswerRows(table);
        String[] given = AnswerRows.categories(table.column(RATING), scale);
        Categories categories = Categories.of(scale, AnswerRows.given(given));
        AgreementStudy.Builder study = AnswerRows.about(table, () -> new AgreementStudy.Builder(categories));
        Rows.each(table, row -> {
            if (!given[row].isEmpty()) {
                study.add(new AgreementStudy.Rating(
                        rows.method(row),
                        rows.reader(row),
                        rows.cases().id(row),
                        rows.cases().patient(row),
                        given[row]));
            }
        });
        int[] missing = IntStream.range(0, given.length)
                .filter(row -> given[row].isEmpty())
                .toArray();
        if (missing.length > 0) {
            warnings.accept("Rows without a rating count as not read: " + missing.length
                    + ", of which the first is row " + table.line(missing[0]) + ".");
        }
        return AnswerRows.about(table, study::build);
    }
}
