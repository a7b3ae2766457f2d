package org.merit.io.study;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Reading;
import org.merit.stats.study.StudyBuilder;

/** Tidy FROC tables: a row for each mark, and a truth table with a row for each lesion or normal case. */
final class TidyMarks {
    private static final String READERS = "readers|reader";
    private static final String METHODS = "methods|modalities|treatments|method";

    private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{N}]");

    private TidyMarks() {}

    /** Whether the truth says who read each case, or how. */
    static boolean statesDesign(InputTable truth) {
        return truth.find(READERS).isPresent() || truth.find(METHODS).isPresent();
    }

    static void read(StudyBuilder study, RatingRows rows, InputTable truth, boolean byRegion, boolean positions) {
        CaseColumns cases = new CaseColumns(truth, byRegion);
        if (rows.cases().namesPatients() && !cases.namesPatients()) {
            throw truth.fault(
                    "there is no column 'patient', though the marks have one. Add it, as cases without marks have patients too.");
        }
        ReadingLists lists = new ReadingLists(
                truth,
                cases::id,
                ReadingLists.lists(truth, truth.find(READERS), rows.readers()),
                ReadingLists.lists(truth, truth.find(METHODS), rows.methods()));
        requireCases(truth, cases);
        String[] lesions = lesions(truth);
        List<@Nullable Vec3> centres = positions ? Positions.read(truth, row -> !lesions[row].isEmpty()) : List.of();
        requireAgreement(truth, lesions, centres);
        new LesionRows(truth, lesions, truth.find("weight"))
                .addTo(study, cases::id, rows.patientsOf(truth, cases), centres, lists::of);
        if (statesDesign(truth)) {
            lists.forEach(study::read);
        }
        IntConsumer mark = positions ? placed(study, rows) : scored(study, rows, lesions);
        Rows.each(rows.table(), row -> {
            lists.require(rows.method(row), rows.reader(row), rows.cases().id(row));
            mark.accept(row);
        });
        if (!statesDesign(truth)) {
            study.readAll();
        }
    }

    static boolean isCase(String id) {
        return LETTER_OR_DIGIT.matcher(id).find();
    }

    /** Any row would pass for a case without marks, also one of units or a rule. */
    private static void requireCases(InputTable truth, CaseColumns cases) {
        for (int row = 0; row < truth.size(); row++) {
            if (!isCase(cases.id(row))) {
                throw truth.fault(
                        row,
                        Ids.quote(cases.id(row))
                                + " is no case's id. Remove the row, or give an id with a letter or a digit.");
            }
        }
    }

    /** Each row's lesion, or the empty text. 0 and NA mean no lesion, unless the table shows that they are ids. */
    private static String[] lesions(InputTable truth) {
        String[] lesions = truth.column("lesion").texts();
        List<String> written = Arrays.asList(lesions);
        // Normal cases are written in one way, so beside empty cells 0 is an id.
        boolean blanks = written.contains("");
        boolean words = written.stream().anyMatch(id -> LesionRows.meansNone(id) && !id.startsWith("0"));
        Arrays.setAll(
                lesions,
                row -> !blanks && LesionRows.meansNone(lesions[row]) && !(words && lesions[row].startsWith("0"))
                        ? ""
                        : lesions[row]);
        return lesions;
    }

    /** A position, a weight or a truth must not contradict the lesion. */
    private static void requireAgreement(InputTable truth, String[] lesions, List<@Nullable Vec3> centres) {
        Optional<BitSet> diseased = truth.find("truth").map(column -> Flags.TRUTH.read(column, row -> true));
        Optional<Column> weight = truth.find("weight");
        for (int row = 0; row < lesions.length; row++) {
            boolean none = lesions[row].isEmpty();
            if (diseased.isPresent() && diseased.get().get(row) == none) {
                throw truth.fault(
                        row,
                        "the truth and the lesion disagree. A normal case has no lesion, and a diseased case has a row for each.");
            }
            if (none
                    && ((!centres.isEmpty() && centres.get(row) != null)
                            || (weight.isPresent() && weight.get().number(row) > 0))) {
                throw truth.fault(
                        row,
                        "there is a weight or a position, but no lesion. Give the lesion an id other than 0 or NA, or leave"
                                + " these cells empty for a normal case.");
            }
        }
    }

    private static IntConsumer placed(StudyBuilder study, RatingRows rows) {
        List<@Nullable Vec3> places = Positions.read(rows.table(), row -> rows.rating(row) != Reading.UNMARKED);
        return row -> {
            Vec3 place = places.get(row);
            if (place == null) {
                study.read(rows.method(row), rows.reader(row), rows.cases().id(row));
            } else {
                study.markAt(rows.method(row), rows.reader(row), rows.cases().id(row), place, rows.rating(row));
            }
        };
    }

    private static IntConsumer scored(StudyBuilder study, RatingRows rows, String[] listed) {
        Set<String> ids = new HashSet<>(Arrays.asList(listed));
        String[] lesions = rows.table().column("lesion").texts();
        return row -> {
            String lesion = lesions[row];
            if (lesion.isEmpty() || (!ids.contains(lesion) && LesionRows.meansNone(lesion))) {
                study.markFalse(rows.method(row), rows.reader(row), rows.cases().id(row), rows.rating(row));
            } else {
                study.markLesion(
                        rows.method(row), rows.reader(row), rows.cases().id(row), lesion, rows.rating(row));
            }
        };
    }
}
