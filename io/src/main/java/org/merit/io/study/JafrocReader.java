package org.merit.io.study;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.StudyBuilder;

/** Reads JAFROC workbooks. The new layout states its paradigm and who read what; the old one leaves both to be inferred. */
final class JafrocReader {
    private static final int READERS = 3;
    private static final int METHODS = 4;
    private static final int PARADIGM = 5;

    private final JafrocSheets sheets;
    private final InputTable truth;
    private final String[] cases;
    private final String[] lesions;
    private final Set<String> diseased = new HashSet<>();
    private final Set<String> declared = new HashSet<>();

    JafrocReader(JafrocSheets sheets) {
        this.sheets = sheets;
        truth = sheets.truth();
        cases = truth.column(0).ids();
        lesions = truth.column(1).ids();
        for (int row = 0; row < truth.size(); row++) {
            if (meansNormal(lesions[row])) {
                lesions[row] = "";
            } else if (Double.isNaN(truth.column(2).number(row))) {
                throw truth.column(2).fault(row, "is empty. Give the lesion's weight, or 0 for equal weights.");
            } else {
                diseased.add(cases[row]);
            }
            declared.add(truth.column(PARADIGM)
                    .textOrEmpty(row)
                    .toUpperCase(Locale.ROOT)
                    .replaceAll("[ _-]", ""));
        }
    }

    static boolean meansNormal(String lesion) {
        return lesion.matches("0+([.,]0+)?");
    }

    StudyBuilder read(@Nullable Paradigm asked, Consumer<String> warnings) {
        List<Paradigm> stated = Stream.of(Paradigm.values())
                .filter(one -> declared.contains(one.name()))
                .toList();
        if (stated.isEmpty() && !truth.column(READERS).heading().matches("(?i)reader.*")) {
            return readOld(asked, warnings);
        }
        if (stated.size() != 1) {
            throw truth.fault(
                    "the sixth column, Paradigm, must say one of ROC, FROC and LROC. Write it in its first cell.");
        }
        Paradigm paradigm = stated.get(0);
        ReadingLists lists = new ReadingLists(
                truth,
                row -> cases[row],
                ReadingLists.lists(truth, Optional.of(truth.column(READERS)), sheets.readers()),
                ReadingLists.lists(truth, Optional.of(truth.column(METHODS)), sheets.methods()));
        StudyBuilder study = withCases(paradigm, lists::of);
        addMarks(study, paradigm, lists::require);
        if (paradigm == Paradigm.FROC) {
            requireNesting(lists);
            lists.forEach(study::read);
        } else {
            warnOfGaps(study, lists, warnings);
        }
        return study;
    }

    private StudyBuilder readOld(@Nullable Paradigm asked, Consumer<String> warnings) {
        if (sheets.readers().isEmpty()) {
            throw truth.fault("the FP and TP sheets hold no marks. Fill them in.");
        }
        Paradigm paradigm =
                asked == null || asked == Paradigm.ROC ? inferred(asked == null ? warning -> {} : warnings) : asked;
        StudyBuilder study = withCases(paradigm, row -> "");
        addMarks(study, paradigm, (method, reader, id) -> {});
        if (paradigm == Paradigm.FROC) {
            Absences.warnIfNotCrossed(study.readAll().build(), warnings);
        }
        return study;
    }

    private Paradigm inferred(Consumer<String> warnings) {
        JafrocSheets.MarkRows marks = sheets.falseMarks();
        long expected = (long) sheets.readers().size() * sheets.methods().size() * cases.length;
        long rows = (long) marks.cases.length + sheets.lesionMarks().cases.length;
        long distinct = Stream.of(marks, sheets.lesionMarks())
                .flatMap(sheet -> IntStream.range(0, sheet.cases.length)
                        .mapToObj(row -> List.of(sheet.readers[row], sheet.methods[row], sheet.cases[row])))
                .distinct()
                .count();
        String reason;
        if (Stream.of(cases).distinct().count() < cases.length) {
            reason = "a case has several lesions";
        } else if (Stream.of(marks.cases).anyMatch(diseased::contains)) {
            reason = "a diseased case has an FP row";
        } else if (distinct < rows) {
            reason = "a reader rated a case twice under one method";
        } else if (rows != expected) {
            reason = "it has " + rows + " ratings where ROC has " + expected;
        } else {
            return Paradigm.ROC;
        }
        warnings.accept("the workbook does not state its paradigm, and is read as FROC because " + reason + ".");
        return Paradigm.FROC;
    }

    private StudyBuilder withCases(Paradigm paradigm, IntFunction<?> variant) {
        StudyBuilder study = new StudyBuilder(paradigm);
        new LesionRows(truth, lesions, Optional.of(truth.column(2)))
                .addTo(study, row -> cases[row], row -> cases[row], List.of(), variant);
        return study;
    }

    private void addMarks(StudyBuilder study, Paradigm paradigm, ReadingLists.Listed check) {
        JafrocSheets.MarkRows hits = sheets.lesionMarks();
        Rows.each(hits.table, row -> {
            check.accept(hits.methods[row], hits.readers[row], hits.cases[row]);
            study.markLesion(
                    hits.methods[row], hits.readers[row], hits.cases[row], hits.lesions[row], hits.ratings[row]);
        });
        JafrocSheets.MarkRows misses = sheets.falseMarks();
        Rows.each(misses.table, row -> {
            check.accept(misses.methods[row], misses.readers[row], misses.cases[row]);
            if (paradigm == Paradigm.ROC && diseased.contains(misses.cases[row])) {
                throw new InputException("case " + Ids.quote(misses.cases[row])
                        + " is diseased, so its ROC rating belongs on the TP sheet. Move it, or correct the paradigm.");
            }
            study.markFalse(misses.methods[row], misses.readers[row], misses.cases[row], misses.ratings[row]);
        });
    }

    /** Lists that cross readers and methods against the design would turn what was never read into misses. */
    private void requireNesting(ReadingLists lists) {
        if (declared.contains("SPLITPLOTA")) {
            Map<String, String> methods = new HashMap<>();
            lists.forEach((method, reader, id) -> {
                if (!methods.computeIfAbsent(reader, key -> method).equals(method)) {
                    throw new InputException(
                            "SPLIT-PLOT-A gives each reader one method, but reader " + Ids.quote(reader)
                                    + " is listed with several. Repeat the case's rows for each method, with its own readers.");
                }
            });
        }
    }

    private static void warnOfGaps(StudyBuilder study, ReadingLists lists, Consumer<String> warnings) {
        AtomicInteger gaps = new AtomicInteger();
        lists.forEach((method, reader, id) -> gaps.addAndGet(study.wasRead(method, reader, id) ? 0 : 1));
        if (gaps.get() > 0) {
            warnings.accept(
                    gaps + " of the readings that the Truth sheet lists have no rating, and count as not read.");
        }
    }
}
