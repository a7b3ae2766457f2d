package org.merit.workflow.observe;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.merit.core.image.Vec3;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.study.Reads;
import org.merit.measure.observer.Mark;

/** The tables that {@code merit analyze} reads, and the split. */
final class ScoreTables {
    private ScoreTables() {}

    static void addTo(Result.Builder result, ObserveSettings settings, Scores scores, Split split) {
        List<String> commands = new ArrayList<>(List.of("roc tables/scores.csv"));
        add(result, "scores", "Scores of the test cases", scores(scores, settings.searches()));
        if (settings.searches()) {
            commands.addAll(List.of("lroc tables/scores.csv", "froc tables/marks.csv --truth tables/lesions.csv"));
            addMarks(result, scores);
        }
        if (scores.hasEstimates()) {
            commands.add("eroc tables/estimates.csv --utility UTILITY");
            add(result, "estimates", "Scores and estimates of the test cases", estimates(scores));
        } else if (settings.estimates()) {
            result.warning(
                    "There is no table for EROC, which needs one lesion and its true_value in each case with a signal.");
        }
        Table.Builder sets = Table.withColumns("patient", "set");
        split.training().stream().map(Sample::patient).distinct().forEach(patient -> sets.row(patient, "train"));
        split.test().stream().map(Sample::patient).distinct().forEach(patient -> sets.row(patient, "test"));
        add(result, "split", "Training and test patients", sets.build());
        result.answer("For curves, run in the folder of --out: "
                + commands.stream().map(command -> "merit analyze " + command).collect(Collectors.joining("; "))
                + (scores.rated().methods().size() > 2
                        ? ". Add --estimator or-pairwise to get the differences given here."
                        : "."));
    }

    private static Table scores(Scores scores, boolean searched) {
        Table.Builder table = Table.withColumns("reader", "method", "case", "patient", "truth", "score", "localized");
        for (Pass.Done<Answer> done : scores.answers()) {
            Sample one = done.sample();
            table.row(
                    scores.reader(),
                    one.method(),
                    one.id(),
                    one.patient(),
                    one.present() ? 1 : 0,
                    done.value().score(),
                    searched && scores.found(one) ? 1 : 0);
        }
        return searched ? table.build() : table.build().without("localized");
    }

    private static Table estimates(Scores scores) {
        Table.Builder table =
                Table.withColumns("reader", "method", "case", "patient", "truth", "score", "true_value", "estimate");
        for (Pass.Done<Answer> done : scores.answers()) {
            Sample one = done.sample();
            table.row(
                    scores.reader(),
                    one.method(),
                    one.id(),
                    one.patient(),
                    one.present() ? 1 : 0,
                    done.value().joint().score(),
                    one.first().trueValue(),
                    scores.estimate(done));
        }
        return table.build();
    }

    private static void addMarks(Result.Builder result, Scores scores) {
        Table.Builder marks = Table.withColumns("reader", "method", "case", "lesion", "rating");
        Table.Builder lesions = Table.withColumns("method", "case", "patient", "lesion");
        Table.Builder places = Table.withColumns(
                "method", "case", "score", "x_mm", "y_mm", "z_mm", "value", "amplitude", "diameter_mm");
        for (Pass.Done<Answer> done : scores.answers()) {
            Sample one = done.sample();
            Reads.marks(
                    scores.marksOf(one.method()),
                    scores.number(one),
                    (lesion, rating) -> marks.row(scores.reader(), one.method(), one.id(), lesion, rating));
            if (!one.present()) {
                lesions.row(one.method(), one.id(), one.patient(), "");
            }
            one.asCase().lesions().forEach(lesion -> lesions.row(one.method(), one.id(), one.patient(), lesion.id()));
            for (Mark mark : done.value().marks()) {
                Vec3 at = mark.positionMm();
                places.row(
                        one.method(),
                        one.id(),
                        mark.score(),
                        at.x(),
                        at.y(),
                        at.z(),
                        mark.value(),
                        mark.amplitude(),
                        mark.diameterMm());
            }
        }
        add(result, "marks", "Marks, scored against the lesions", marks.build());
        add(
                result,
                "lesions",
                "The test cases and their lesions",
                scores.marked().fullyCrossed() ? distinct(lesions.build().without("method")) : lesions.build());
        add(result, "mark_positions", "Where the marks lie", places.build());
    }

    private static Table distinct(Table table) {
        return new Table(table.columns(), table.rows().stream().distinct().toList());
    }

    private static void add(Result.Builder result, String name, String title, Table table) {
        result.table(name, title, "", table, NamedTable.Shown.DATA);
    }
}
