package org.merit.reader.results;

import java.util.List;
import java.util.Objects;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Task;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.StudyBuilder;

/** How a study was in fact read: what a referee asks beside its figures. */
final class Conduct {
    private Conduct() {}

    static void addTo(Result.Builder result, Selection selection) {
        Snapshot snapshot = selection.snapshot();
        result.paragraph(StudyOverview.design(snapshot));
        List<String> blinding = snapshot.study().warnings();
        blinding.forEach(text -> result.warning("When the study was set up: " + text));
        result.paragraph(
                blinding.isEmpty()
                        ? "The checks of the images and the design, when the study was set up, gave no warning."
                        : "The checks of the images and the design warned: " + String.join(" ", blinding));
        Table.Builder readers =
                Table.withColumns("reader", "group", "scripted", "status", "answered", "total", "analysed");
        for (Participant one : snapshot.participants()) {
            readers.row(
                    one.name(),
                    one.progress().reader().group(),
                    one.scripted(),
                    one.status(),
                    one.reads().size(),
                    one.progress().total(),
                    selection.readers().contains(one));
        }
        result.table(
                "invited",
                "Invited readers",
                "The counts include training. The tables below are of the analysed readers.",
                readers.build(),
                NamedTable.Shown.REPORT);
        Timing.addTo(result, selection);
        if (snapshot.task().kind() == Kind.AFC) {
            SideBias.addTo(result, selection);
        }
        if (selection.readers().stream().anyMatch(one -> !one.training().isEmpty())) {
            result.table(
                    "training",
                    "Training",
                    "Read with feedback, and no part of any figure above.",
                    training(selection),
                    NamedTable.Shown.REPORT);
        }
        comments(result, selection);
    }

    private static Table training(Selection selection) {
        Task task = selection.snapshot().task();
        Table.Builder table = switch (task.kind()) {
            case AFC -> Table.withColumns("reader", "reads", "proportion_correct");
            case ROC -> Table.withColumns("reader", "reads", "auc");
            case LROC, FROC -> Table.withColumns("reader", "reads", "lesions", "found", "false_marks");
        };
        double radiusMm = task.acceptanceRadiusMm();
        for (Participant one : selection.readers()) {
            List<Read> reads = one.training();
            if (task.kind().marked()) {
                table.row(
                        one.name(),
                        reads.size(),
                        reads.stream()
                                .mapToInt(read -> read.item().lesions().size())
                                .sum(),
                        reads.stream()
                                .flatMap(read -> read.item().lesions().stream()
                                        .flatMap(lesion -> read.markOf(lesion, radiusMm).stream()))
                                .count(),
                        reads.stream()
                                .flatMap(read -> read.marks().stream()
                                        .filter(mark -> read.hit(mark, radiusMm).isEmpty()))
                                .count());
            } else {
                table.row(
                        one.name(),
                        reads.size(),
                        task.kind() == Kind.ROC
                                ? auc(reads)
                                : reads.stream().filter(Read::correct).count() / (double) reads.size());
            }
        }
        return table.build();
    }

    private static double auc(List<Read> reads) {
        if (reads.isEmpty()) {
            return Double.NaN;
        }
        StudyBuilder study = new StudyBuilder(Paradigm.ROC);
        for (Read read : reads) {
            String id = String.valueOf(read.slot().position());
            study.add(Case.of(id, id, read.item().diseased()))
                    .rate("all", "one", id, Objects.requireNonNull(read.answer().rating()));
        }
        return EmpiricalFigure.AUC.figure().value(study.build().reading(0, 0));
    }

    private static void comments(Result.Builder result, Selection selection) {
        List<Read> commented = selection.readers().stream()
                .flatMap(one -> one.reads().stream())
                .filter(read -> !read.answer().comment().isBlank())
                .toList();
        if (!commented.isEmpty()) {
            Table.Builder table = Table.withColumns("reader", "block", "method", "case", "comment");
            commented.forEach(read -> table.row(
                    read.reader().name(),
                    Words.of(read.item().block()),
                    read.item().method(),
                    read.item().caseId(),
                    read.answer().comment()));
            result.table("comments", "Comments", "", table.build(), NamedTable.Shown.REPORT);
        }
    }
}
