package org.merit.reader.source;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.merit.reader.design.Task;
import org.merit.workflow.comparison.Prose;

/** The sets of a forced choice: those that the table gives, or else sets that are dealt from its cases. */
final class ForcedChoice {
    private ForcedChoice() {}

    static Layout layout(StudyFile study, CaseTable table, Consumer<String> warnings) {
        List<Row> rows = table.rows();
        boolean realism = table.saysRealOrSynthetic();
        if (TableChecks.methodTellsTruth(rows)) {
            realism |= rows.stream().filter(Row::diseased).allMatch(row -> TruthWords.isReal(row.method()))
                    || rows.stream()
                            .filter(row -> !row.diseased())
                            .allMatch(row -> TruthWords.isSynthetic(row.method()));
            rows = underOneMethod(study, table, realism, warnings);
        }
        boolean repeats = Groups.distinct(rows, row -> List.of(row.caseId(), row.method()))
                        .size()
                < rows.size();
        if (!table.has("set") && !repeats) {
            return new Layout(Foils.deal(study, table, Layout.singles(study, table, rows), warnings), realism);
        }
        List<Screen> sets = given(study, table, rows);
        Clusters patients = new Clusters(sets, Row::image);
        return new Layout(Training.split(study, sets, patients::of), realism);
    }

    /** A column method that tells the truth says where each alternative came from. It does not name arms. */
    private static List<Row> underOneMethod(
            StudyFile study, CaseTable table, boolean realism, Consumer<String> warnings) {
        List<String> sources = Groups.distinct(
                table.rows().stream()
                        .sorted(Comparator.comparing((Row row) -> !row.diseased())
                                .thenComparing(Row::method))
                        .toList(),
                Row::method);
        if (sources.size() > 2 && sources.size() != study.task().alternatives()) {
            throw table.fault("each of the methods " + Words.list(sources)
                    + " has only one truth, so it is not clear what is shown together."
                    + " To compare methods, give each its own rows of both truths, repeating the shared image under it."
                    + " To show one image of each together, set 'alternatives: " + sources.size() + "'.");
        }
        if (!realism && study.task().question().isEmpty()) {
            warnings.accept(
                    "The methods " + Words.list(sources)
                            + " are shown against each other, and readers are asked which has a lesion. If that is not what is meant, set 'question:'.");
        }
        String method = String.join(" vs ", sources);
        return table.rows().stream().map(row -> row.under(method)).toList();
    }

    private static List<Screen> given(StudyFile study, CaseTable table, List<Row> rows) {
        Function<Row, String> id = row -> Objects.requireNonNullElse(row.set(), row.caseId());
        List<Screen> sets = Groups.by(rows, row -> List.of(id.apply(row), row.method())).values().stream()
                .map(own -> new Screen(
                        id.apply(own.get(0)),
                        own.stream()
                                .sorted(Comparator.comparing((Row row) -> !row.diseased())
                                        .thenComparing(Row::caseId))
                                .toList()))
                .toList();
        int size = study.task().alternatives() > 0
                ? study.task().alternatives()
                : sets.get(0).rows().size();
        sets.forEach(set -> check(study, table, set, size));
        Groups.by(sets, Screen::id).forEach((name, same) -> {
            TableChecks.same(
                    table,
                    same.stream().flatMap(set -> set.rows().stream()).toList(),
                    Row::block,
                    "set '" + name + "'",
                    "block",
                    "Keep a set in one block.");
            for (Screen set : same) {
                if (!set.first().patient().equals(same.get(0).first().patient()) && table.has("patient")) {
                    throw table.fault(
                            set.first(),
                            "the right image of set '" + name + "' is of another patient in row "
                                    + table.line(same.get(0).first())
                                    + ". A set shows the same case under every method.");
                }
            }
        });
        if (sets.stream()
                .allMatch(set -> Groups.distinct(set.rows(), Row::caseId).size() == size)) {
            Groups.by(rows, Row::caseId)
                    .forEach((name, own) -> TableChecks.same(
                            table,
                            own,
                            Row::diseased,
                            "case '" + name + "'",
                            "truth",
                            "A case has one truth in all sets."));
        }
        TableChecks.crossed(table, sets, "set");
        return sets;
    }

    private static void check(StudyFile study, CaseTable table, Screen set, int size) {
        String name = (table.has("set") ? "set '" : "case '") + set.id() + "'"
                + (table.has("method") ? " under '" + set.method() + "'" : "");
        int images = set.rows().size();
        if (images != size || images < 2 || images > Task.MOST_ALTERNATIVES) {
            throw table.fault(
                    set.first(),
                    name + " has " + Prose.count(images, "image") + ", but every forced choice needs "
                            + (images == size ? "from 2 to " + Task.MOST_ALTERNATIVES : size)
                            + ". Give each alternative a row.");
        }
        long right = set.rows().stream().filter(Row::diseased).count();
        if (right != 1) {
            throw table.fault(
                    set.first(),
                    name + " has " + Prose.count(right, "image") + " with truth 1. Exactly one must have it.");
        }
        for (Row row : set.rows()) {
            // Alternatives that share the right one's id do not share its lesions.
            if (row.diseased() || !row.caseId().equals(set.first().caseId())) {
                TableChecks.truthAgrees(study, table, row);
            }
        }
    }
}
