package org.merit.reader.source;

import java.util.List;
import java.util.function.Consumer;
import org.merit.reader.design.Kind;

/**
 * What each screen shows, and in which block, as far as the tables tell.
 *
 * @param realism whether readers look for the real image, not for a lesion
 */
record Layout(List<Screen> screens, boolean realism) {
    static Layout of(StudyFile study, CaseTable table, Consumer<String> warnings) {
        if (table.has("block") && study.training() > 0) {
            throw study.root()
                    .get("training")
                    .error("cannot be used, as the table of cases gives each case's block. Remove one of the two.");
        }
        TableChecks.patientsKeepToOneBlock(table);
        Layout layout = study.task().kind() == Kind.AFC
                ? ForcedChoice.layout(study, table, warnings)
                : new Layout(singles(study, table, table.rows()), table.saysRealOrSynthetic());
        if (layout.realism
                && study.task().question().filter(TruthWords::asksForSynthetic).isPresent()) {
            warnings.accept(
                    "The question seems to ask for the synthetic image, but the real one is scored as right. Reword it, or write the truth as 1 for what readers are to find and 0 for the rest.");
        }
        return layout;
    }

    /** A screen for each row. */
    static List<Screen> singles(StudyFile study, CaseTable table, List<Row> rows) {
        TableChecks.oneCaseEach(table, rows);
        rows.forEach(row -> TableChecks.truthAgrees(study, table, row));
        List<Screen> screens =
                rows.stream().map(row -> new Screen(row.caseId(), List.of(row))).toList();
        TableChecks.crossed(table, screens, "case");
        return Training.split(study, screens, screen -> screen.first().patient());
    }

    List<Row> rows() {
        return screens.stream()
                .flatMap(screen -> screen.rows().stream())
                .distinct()
                .toList();
    }
}
