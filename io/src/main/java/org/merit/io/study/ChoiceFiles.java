package org.merit.io.study;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.agreement.Categories;
import org.merit.stats.choice.ChoiceStudy;

/** Reads forced choices: {@code reader, case, correct}, and optionally {@code confidence, method, patient}. */
public final class ChoiceFiles {
    private ChoiceFiles() {}

    /** @param scale the levels of confidence from lowest to highest, or empty for those that were used */
    public static ChoiceStudy read(Path path, List<String> scale, Consumer<Path> filesRead) {
        InputTable table = Tables.read(path, "reader", CaseColumns.CASE, "correct");
        filesRead.accept(table.file());
        AnswerRows rows = new AnswerRows(table);
        BitSet correct = Flags.CORRECT.read(table.column("correct"), row -> true);
        Optional<Column> column = scale.isEmpty() ? table.find("confidence") : Optional.of(table.column("confidence"));
        String[] confidence =
                column.map(found -> AnswerRows.categories(found, scale)).orElse(new String[0]);
        Categories levels = Categories.of(scale, AnswerRows.given(confidence));
        ChoiceStudy.Builder study = AnswerRows.about(table, () -> new ChoiceStudy.Builder(levels));
        Rows.each(
                table,
                row -> study.add(new ChoiceStudy.Choice(
                        rows.method(row),
                        rows.reader(row),
                        rows.cases().id(row),
                        rows.cases().patient(row),
                        correct.get(row),
                        column.isEmpty() ? "" : confidence[row])));
        return study.build();
    }
}
