package org.merit.io.study;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.agreement.AgreementStudy;
import org.merit.stats.agreement.Categories;

/** Reads ratings that need no truth: {@code reader, case, rating}, and optionally {@code method, patient}. */
public final class AgreementFiles {
    private static final String RATING = "rating|category|grade";

    private AgreementFiles() {}

    /** @param scale the categories from lowest to highest, or empty for those that were used */
    public static AgreementStudy read(Path path, List<String> scale, Consumer<Path> filesRead, Consumer<String> warnings) {
        InputTable table = Tables.read(path, "reader", CaseColumns.CASE, RATING);
        filesRead.accept(table.file());
        AnswerRows rows = new AnswerRows(table);
        String[] given = AnswerRows.categories(table.column(RATING), scale);
        Categories categories = Categories.of(scale, AnswerRows.given(given));
        AgreementStudy.Builder study = AnswerRows.about(table, () -> new AgreementStudy.Builder(categories));
        Rows.each(table, row -> {
            if (!given[row].isEmpty()) {
                study.add(new AgreementStudy.Rating(rows.method(row), rows.reader(row), rows.cases().id(row), rows.cases().patient(row), given[row]));
            }
        });
        int[] missing = IntStream.range(0, given.length).filter(row -> given[row].isEmpty()).toArray();
        if (missing.length > 0) {
            warnings.accept("Rows without a rating count as not read: " + missing.length + ", of which the first is row " + table.line(missing[0]) + ".");
        }
        return AnswerRows.about(table, study::build);
    }
}
