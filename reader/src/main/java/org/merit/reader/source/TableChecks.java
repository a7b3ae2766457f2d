package org.merit.reader.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.merit.reader.design.Kind;

/** What the rows of a study must agree on. */
final class TableChecks {
    static final int MOST_METHODS = 20;

    /** More than formats round a position by. */
    private static final double SAME_SLICE_MM = 0.01;

    private TableChecks() {}

    static void patientsKeepToOneBlock(CaseTable table) {
        Groups.by(table.rows(), Row::patient)
                .forEach((patient, own) -> same(
                        table,
                        own,
                        Row::block,
                        "patient '" + patient + "'",
                        "block",
                        "Readers are told the truth in training, so keep all of a patient's cases in one block."));
    }

    /** A case has one row under each method, and one truth and one patient under all. */
    static void oneCaseEach(CaseTable table, List<Row> rows) {
        Groups.by(rows, Row::caseId).forEach((id, own) -> {
            String name = "case '" + id + "'";
            Groups.by(own, Row::method).values().forEach(repeats -> {
                if (repeats.size() > 1) {
                    throw table.fault(
                            repeats.get(1),
                            name + " is also in row " + table.line(repeats.get(0))
                                    + (table.has("method")
                                            ? " under the same method. Give each case an id of its own."
                                            : ". Give each case an id of its own, or add a column method."));
                }
            });
            same(table, own, Row::diseased, name, "truth", "A case has one truth under all methods.");
            same(table, own, Row::patient, name, "patient", "Give each case an id of its own.");
        });
    }

    static void truthAgrees(StudyFile study, CaseTable table, Row row) {
        int lesions = table.lesions(row).size();
        Kind kind = study.task().kind();
        String name = "case '" + row.caseId() + "'";
        if (!row.diseased() && lesions > 0) {
            throw table.fault(row, name + " is normal here, but is in the table of lesions. Correct one of the two.");
        }
        if (row.diseased() && lesions == 0 && table.hasLesions()) {
            throw table.fault(
                    row,
                    name
                            + " is diseased here, but is not in the table of lesions. Add its lesions, or correct its truth.");
        }
        if (kind == Kind.LROC && lesions > 1) {
            throw table.fault(
                    row,
                    name + " has " + lesions + " lesions, and LROC allows one. Use 'paradigm: froc', or "
                            + (study.isTrial()
                                    ? "run the trial again with 'per_patient: 1' under population.lesions."
                                    : "leave out the cases with several."));
        }
    }

    /** A lesion without z_mm takes that of its 2D image, and the analysis has one position for it under all methods. */
    static void oneSliceEach(CaseTable table, List<Loaded> images) {
        List<Loaded> diseased =
                images.stream().filter(image -> !image.lesions().isEmpty()).toList();
        Groups.by(diseased, image -> image.row().caseId()).forEach((id, own) -> {
            Loaded first = own.get(0);
            for (Loaded image : own) {
                double apartMm = image.lesions().get(0).centreMm().z()
                        - first.lesions().get(0).centreMm().z();
                if (Math.abs(apartMm) > SAME_SLICE_MM) {
                    throw table.fault(
                            image.row(),
                            "case '" + id + "' is a slice at another z in row "
                                    + table.line(first.row())
                                    + ", so marks would miss its lesions under one method. Give both images the same position.");
                }
            }
        });
    }

    /** Every screen is there under every method of its block. */
    static void crossed(CaseTable table, List<Screen> screens, String noun) {
        Groups.by(screens, Screen::block).forEach((block, own) -> {
            List<String> methods = Groups.distinct(own, Screen::method);
            if (methods.size() > MOST_METHODS) {
                throw table.fault("there are " + methods.size() + " methods, and a study may have " + MOST_METHODS
                        + ". Choose some with 'methods:'.");
            }
            List<String> missing = new ArrayList<>();
            Groups.by(own, Screen::id).forEach((id, same) -> {
                List<String> present = Groups.distinct(same, Screen::method);
                methods.stream()
                        .filter(method -> !present.contains(method))
                        .forEach(method -> missing.add("'" + id + "' under '" + method + "'"));
            });
            if (!missing.isEmpty()) {
                throw table.fault("every " + Words.of(block) + " " + noun
                        + " must be there under every method, but these are missing: "
                        + Words.list(missing) + ". "
                        + (methodTellsTruth(table.rows())
                                ? "Each method has only one truth: if the column only says where an image came from, remove it."
                                : "Add their rows, remove those " + noun + "s, or choose methods with 'methods:'."));
            }
        });
    }

    /** Whether each method has rows of only one truth, and both truths occur. */
    static boolean methodTellsTruth(List<Row> rows) {
        return Groups.distinct(rows, Row::diseased).size() == 2
                && Groups.by(rows, Row::method).values().stream()
                        .allMatch(own -> Groups.distinct(own, Row::diseased).size() == 1);
    }

    static void same(CaseTable table, List<Row> rows, Function<Row, ?> fact, String name, String what, String mend) {
        for (Row row : rows) {
            if (!fact.apply(row).equals(fact.apply(rows.get(0)))) {
                throw table.fault(
                        row, name + " has another " + what + " in row " + table.line(rows.get(0)) + ". " + mend);
            }
        }
    }
}
