package org.merit.io.study;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.io.table.RowSource;
import org.merit.io.table.Workbooks;
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;

/** Writes JAFROC workbooks of either layout. */
final class JafrocWriter {
    /** Such an id comes back from a number's cell as it went in. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|[1-9]\\d{0,8}");

    private static final String READERS_IN_METHODS = "SPLIT-PLOT-A";
    private static final String CASES_IN_READERS = "SPLIT-PLOT-C";

    private JafrocWriter() {}

    static void write(ReaderStudy study, Path file, StudyFormat format, Capacity capacity) {
        boolean old = format == StudyFormat.JAFROC_OLD;
        capacity.requireIds(capacity.lesionIds(), id -> !JafrocReader.meansNormal(id), "lesion 0 marks a normal case");
        capacity.requireIds(
                capacity.allIds(), id -> id.chars().noneMatch(Character::isISOControl), "it has a control character");
        if (old) {
            capacity.require(study.paradigm() != Paradigm.LROC, "a LROC study");
            capacity.require(study.fullyCrossed(), "a study in which some cases were not read by all");
            capacity.require(
                    study.readings().stream()
                            .noneMatch(reading -> Reads.marked(reading).isEmpty()),
                    "a reader without marks");
        } else {
            capacity.requireIds(
                    capacity.readersAndMethods(),
                    ReadingLists::canList,
                    "lists of ids are cut at commas, semicolons and brackets");
        }
        if (!Stream.concat(capacity.caseIds(), capacity.lesionIds()).allMatch(WHOLE_NUMBER.asMatchPredicate())) {
            capacity.warn("the ids are kept as text, but RJafroc needs whole numbers for cases and lesions.");
        }
        if (design(study).isEmpty()) {
            capacity.warn("the workbook lists who read what, but RJafroc knows no such design.");
        }
        Map<String, RowSource> sheets = new LinkedHashMap<>();
        sheets.put("TP", sink -> marks(study, true, sink));
        sheets.put("FP", sink -> marks(study, false, sink));
        sheets.put("TRUTH", sink -> truth(study, old, sink));
        Workbooks.write(file, sheets);
    }

    private static void marks(ReaderStudy study, boolean onLesions, Consumer<List<?>> sink) {
        sink.accept(
                onLesions
                        ? List.of("ReaderID", "ModalityID", "CaseID", "LesionID", "TP_Rating")
                        : List.of("ReaderID", "ModalityID", "CaseID", "FP_Rating"));
        Reads.each(
                study,
                (method, reader, reading, k) -> Reads.marks(reading, k, (lesion, rating) -> {
                    if (lesion.isEmpty() != onLesions) {
                        Object id = cell(study.cases().all().get(k).id());
                        sink.accept(
                                onLesions
                                        ? List.of(cell(reader), cell(method), id, cell(lesion), rating)
                                        : List.of(cell(reader), cell(method), id, rating));
                    }
                }));
    }

    private static void truth(ReaderStudy study, boolean old, Consumer<List<?>> sink) {
        int width = old ? 3 : 6;
        sink.accept(List.of("CaseID", "LesionID", "Weight", "ReaderID", "ModalityID", "Paradigm")
                .subList(0, width));
        String design = design(study);
        Deque<String> notes = new ArrayDeque<>(List.of(study.paradigm().name(), design));
        // Normal cases come first, as in the workbooks that other programs write.
        int[] order = IntStream.concat(
                        IntStream.range(0, study.cases().size())
                                .filter(k -> !study.cases().diseased(k)),
                        IntStream.range(0, study.cases().size()).filter(study.cases()::diseased))
                .toArray();
        // With readers nested in methods, all cases are listed for one method before the next.
        List<String> passes = design.equals(READERS_IN_METHODS) ? study.methods() : List.of("");
        for (String pass : passes) {
            for (int k : order) {
                Case one = study.cases().all().get(k);
                Reads.groups(study, k).forEach((readers, methods) -> {
                    if (pass.isEmpty() || methods.contains(pass)) {
                        for (Case.Lesion lesion : one.diseased() ? one.lesions() : List.of(new Case.Lesion("0", 0))) {
                            sink.accept(List.of(
                                            cell(one.id()),
                                            cell(lesion.id()),
                                            lesion.weight(),
                                            list(readers, design.equals(CASES_IN_READERS)),
                                            list(methods, !pass.isEmpty()),
                                            notes.isEmpty() ? "" : notes.remove())
                                    .subList(0, width));
                        }
                    }
                });
            }
        }
    }

    /** The id that others are nested in stands in brackets. */
    private static String list(List<String> ids, boolean nesting) {
        return nesting ? "(" + String.join(",", ids) + ")" : String.join(",", ids);
    }

    /** The layout has no word for other designs. Their lists still say who read what. */
    private static String design(ReaderStudy study) {
        if (study.fullyCrossed()) {
            return "FCTRL";
        }
        if (study.methods().size() > 1
                && IntStream.range(0, study.readers().size())
                        .allMatch(reader -> IntStream.range(0, study.methods().size())
                                        .filter(method ->
                                                study.reading(method, reader).readCount() > 0)
                                        .count()
                                == 1)) {
            return READERS_IN_METHODS;
        }
        boolean nested = IntStream.range(0, study.cases().size())
                .allMatch(k -> Reads.groups(study, k).keySet().stream()
                                .flatMap(List::stream)
                                .distinct()
                                .count()
                        == 1);
        return nested ? CASES_IN_READERS : "";
    }

    private static Object cell(String id) {
        return WHOLE_NUMBER.matcher(id).matches() ? Integer.valueOf(id) : id;
    }
}
