package org.merit.trial.result;

import java.util.List;
import java.util.Locale;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;
import org.merit.trial.run.TaskOutcome;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;
import org.merit.trial.study.Study;

/** What the observers said, in the tables that {@code analyze} reads. Each arm is a method. */
final class RatingTables {
    private static final String UNMARKED = "unmarked";

    private final List<Arm> arms;
    private final TaskOutcome task;
    private final Cases cases;

    RatingTables(Study study, TaskOutcome task) {
        this.arms = study.arms();
        this.task = task;
        this.cases = task.cases();
    }

    void addTo(Result.Builder result) {
        if (task.paradigm() == Paradigm.FROC) {
            result.table("froc_marks", "The observer's marks", "For analyze froc.", marks(), Shown.DATA)
                    .table(
                            "froc_truth",
                            "The truth of the searched scans",
                            "For analyze froc --truth.",
                            truth(),
                            Shown.DATA);
            return;
        }
        String kind = task.task() instanceof DetectionTask.DetectAndQuantify
                ? "eroc"
                : task.paradigm().name().toLowerCase(Locale.ROOT);
        Table table = ratings(kind.equals("eroc"));
        table = kind.equals("eroc") ? table : table.without("true_value").without("estimate");
        result.table(
                kind + "_ratings",
                "The observer's ratings",
                "For analyze " + kind + ".",
                task.paradigm() == Paradigm.LROC ? table : table.without("localized"),
                Shown.DATA);
    }

    private Table ratings(boolean estimates) {
        Table.Builder table = Table.withColumns(
                "reader", "method", "case", "patient", "truth", "rating", "localized", "true_value", "estimate");
        for (Arm arm : arms) {
            Reading reading = task.reading(arm);
            String method = arm.label();
            for (int k = 0; k < cases.size(); k++) {
                Case one = cases.all().get(k);
                if (reading.read(k)) {
                    table.row(
                            task.task().observer(),
                            method,
                            one.id(),
                            one.patient(),
                            one.diseased() ? 1 : 0,
                            reading.rating(k) == Reading.UNMARKED ? UNMARKED : reading.rating(k),
                            one.diseased() && reading.lesionRating(cases.firstLesion(k)) != Reading.UNMARKED ? 1 : 0,
                            estimates && one.diseased() ? reading.trueValue(k) : Double.NaN,
                            estimates && one.diseased() ? reading.estimate(k) : Double.NaN);
                }
            }
        }
        return table.build();
    }

    private Table marks() {
        Table.Builder table = Table.withColumns("reader", "method", "case", "lesion", "rating");
        String reader = task.task().observer();
        for (Arm arm : arms) {
            Reading reading = task.reading(arm);
            String method = arm.label();
            for (int k = 0; k < cases.size(); k++) {
                Case one = cases.all().get(k);
                // A row for an unmarked case keeps an arm that has no marks at all in the table.
                if (reading.rating(k) == Reading.UNMARKED) {
                    table.row(reader, method, one.id(), null, UNMARKED);
                }
                for (int mark = reading.firstMark(k); mark < reading.firstMark(k + 1); mark++) {
                    table.row(reader, method, one.id(), null, reading.falseMark(mark));
                }
                for (int i = 0; i < one.lesions().size(); i++) {
                    double rating = reading.lesionRating(cases.firstLesion(k) + i);
                    if (rating != Reading.UNMARKED) {
                        table.row(reader, method, one.id(), one.lesions().get(i).id(), rating);
                    }
                }
            }
        }
        return table.build();
    }

    private Table truth() {
        Table.Builder table = Table.withColumns("case", "patient", "lesion", "weight");
        for (Case one : cases.all()) {
            if (!one.diseased()) {
                table.row(one.id(), one.patient(), null, null);
            }
            one.lesions().forEach(lesion -> table.row(one.id(), one.patient(), lesion.id(), lesion.weight()));
        }
        return table.build();
    }
}
