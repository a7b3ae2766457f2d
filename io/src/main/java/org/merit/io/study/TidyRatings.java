package org.merit.io.study;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Vec3;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Case;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;
import org.merit.stats.study.StudyBuilder;

/** Tidy ROC and LROC tables: a row for each case that a reader read under a method. */
final class TidyRatings {
    private TidyRatings() {}

    static void read(
            StudyBuilder study, Paradigm paradigm, RatingRows rows, @Nullable InputTable truth, boolean positions) {
        InputTable table = rows.table();
        CaseColumns cases = rows.cases();
        Map<String, Case> known = new HashMap<>();
        if (truth != null) {
            CaseColumns listed = new CaseColumns(truth, table.find("region").isPresent());
            addCases(study, truth, listed, rows.patientsOf(truth, listed), positions, known);
        }
        if (truth == null || table.find("truth").isPresent()) {
            IntFunction<String> patients = truth == null ? cases::patient : row -> patientIn(known, cases.id(row));
            addCases(study, table, cases, patients, false, known);
        }
        IntPredicate needsPlace = row -> {
            Case one = known.get(cases.id(row));
            return one != null && one.diseased() && rows.rating(row) != Reading.UNMARKED;
        };
        if (positions) {
            List<@Nullable Vec3> places = Positions.read(table, needsPlace);
            Rows.each(table, row -> {
                Vec3 place = places.get(row);
                if (place == null) {
                    study.markFalse(rows.method(row), rows.reader(row), cases.id(row), rows.rating(row));
                } else {
                    study.markAt(rows.method(row), rows.reader(row), cases.id(row), place, rows.rating(row));
                }
            });
        } else {
            IntPredicate localized = paradigm == Paradigm.ROC ? row -> true : localized(rows, needsPlace, known)::get;
            Rows.each(
                    table,
                    row -> study.rate(
                            rows.method(row), rows.reader(row), cases.id(row), rows.rating(row), localized.test(row)));
        }
    }

    private static String patientIn(Map<String, Case> known, String id) {
        Case one = known.get(id);
        if (one == null) {
            throw new InputException(
                    "unknown case " + Ids.quote(id) + ": the truth does not list it. Add it there, or correct the id.");
        }
        return one.patient();
    }

    private static BitSet localized(RatingRows rows, IntPredicate needed, Map<String, Case> known) {
        Column column = rows.table().column(TidyStudy.LOCALIZED);
        BitSet localized = Flags.LOCALIZED.read(column, needed);
        localized.stream().forEach(row -> {
            Case one = known.get(rows.cases().id(row));
            if (one != null && !one.diseased()) {
                throw column.fault(
                        row,
                        "says that a lesion was found, but case " + Ids.quote(one.id())
                                + " is normal. Write 0 or nothing, or correct the truth.");
            }
        });
        return localized;
    }

    private static void addCases(
            StudyBuilder study,
            InputTable table,
            CaseColumns cases,
            IntFunction<String> patients,
            boolean positions,
            Map<String, Case> known) {
        BitSet diseased = diseased(table, positions);
        List<@Nullable Vec3> centres = positions ? Positions.read(table, diseased::get) : List.of();
        Rows.each(table, row -> {
            Case before = known.get(cases.id(row));
            if (positions && before != null) {
                throw new InputException(
                        "duplicate truth: case " + Ids.quote(before.id())
                                + " has a second row, but a LROC study allows one lesion. Keep one, or analyze the study as FROC.");
            }
            if (before == null
                    || before.diseased() != diseased.get(row)
                    || !before.patient().equals(patients.apply(row))) {
                Case one = Case.of(cases.id(row), patients.apply(row), diseased.get(row));
                known.put(one.id(), one);
                if (positions && one.diseased()) {
                    study.add(one, List.of(Objects.requireNonNull(centres.get(row))));
                } else {
                    study.add(one);
                }
            }
        });
    }

    /** Without a column for the truth, the cases with a lesion's position are the diseased ones. */
    private static BitSet diseased(InputTable table, boolean positions) {
        if (!positions || table.find("truth").isPresent()) {
            return Flags.TRUTH.read(table.column("truth"), row -> true);
        }
        Column x = table.column("x_mm");
        BitSet diseased = new BitSet();
        IntStream.range(0, table.size()).filter(row -> !x.isMissing(row)).forEach(diseased::set);
        return diseased;
    }
}
