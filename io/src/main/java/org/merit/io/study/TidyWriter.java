package org.merit.io.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.merit.io.table.CsvTables;
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Writes tidy tables, of which OR-DBM's is the ROC one with another heading. */
final class TidyWriter {
    private TidyWriter() {}

    static Path truthBeside(Path marks) {
        return marks.resolveSibling(String.valueOf(marks.getFileName()).replaceFirst("(?i)(\\.csv)?$", "-truth.csv"));
    }

    static void write(ReaderStudy study, Path file, StudyFormat format, Capacity capacity) {
        if (study.paradigm() != Paradigm.FROC) {
            CsvTables.write(file, "", sink -> ratings(study, format, sink));
            return;
        }
        if (study.cases().normalCount() == 0) {
            capacity.requireIds(
                    capacity.lesionIds(), id -> !LesionRows.meansNone(id), "such a lesion would mark a normal case");
        }
        capacity.requireIds(capacity.caseIds(), TidyMarks::isCase, "it has no letter or digit");
        boolean listable = capacity.readersAndMethods().allMatch(ReadingLists::canList);
        CsvTables.write(truthBeside(file), "", sink -> truth(study, listable, sink));
        CsvTables.write(file, "", sink -> marks(study, sink));
    }

    private static void ratings(ReaderStudy study, StudyFormat format, Consumer<List<?>> sink) {
        boolean lroc = study.paradigm() == Paradigm.LROC;
        String heading = format == StudyFormat.OR_DBM ? "treatment" : "method";
        sink.accept(row(
                study,
                List.of("reader", heading, "case", "truth", "rating"),
                lroc ? List.of("localized") : List.of(),
                "patient"));
        Reads.each(study, (method, reader, reading, k) -> {
            Case one = study.cases().all().get(k);
            boolean found = one.diseased() && reading.lesionRating(study.cases().firstLesion(k)) != Reading.UNMARKED;
            Object rating = reading.rating(k) == Reading.UNMARKED ? TidyStudy.UNMARKED : reading.rating(k);
            sink.accept(row(
                    study,
                    List.of(reader, method, one.id(), one.diseased() ? 1 : 0, rating),
                    lroc ? List.of(found ? 1 : 0) : List.of(),
                    one.patient()));
        });
    }

    private static void marks(ReaderStudy study, Consumer<List<?>> sink) {
        sink.accept(List.of("reader", "method", "case", "lesion", "rating"));
        Set<Reading> silent = study.readings().stream()
                .filter(reading -> Reads.marked(reading).isEmpty())
                .collect(Collectors.toCollection(HashSet::new));
        Reads.each(study, (method, reader, reading, k) -> {
            String id = study.cases().all().get(k).id();
            if (silent.remove(reading)) {
                sink.accept(List.of(reader, method, id, "", TidyStudy.UNMARKED));
            }
            Reads.marks(reading, k, (lesion, rating) -> sink.accept(List.of(reader, method, id, lesion, rating)));
        });
    }

    private static void truth(ReaderStudy study, boolean listable, Consumer<List<?>> sink) {
        boolean crossed = study.fullyCrossed();
        sink.accept(row(
                study,
                List.of("case", "lesion", "weight"),
                crossed ? List.of() : List.of("readers", "methods"),
                "patient"));
        for (int k = 0; k < study.cases().size(); k++) {
            Case one = study.cases().all().get(k);
            for (List<String> lists : crossed ? List.of(List.<String>of()) : lists(study, k, listable)) {
                if (!one.diseased()) {
                    sink.accept(row(study, List.of(one.id(), "", ""), lists, one.patient()));
                }
                one.lesions()
                        .forEach(lesion -> sink.accept(
                                row(study, List.of(one.id(), lesion.id(), lesion.weight()), lists, one.patient())));
            }
        }
    }

    /** The cells for readers and methods. Ids that a list would cut get a row each. */
    private static List<List<String>> lists(ReaderStudy study, int k, boolean listable) {
        List<List<String>> lists = new ArrayList<>();
        Reads.groups(study, k).forEach((readers, methods) -> {
            if (listable) {
                lists.add(List.of(String.join(",", readers), String.join(",", methods)));
            } else {
                readers.forEach(reader -> methods.forEach(method -> lists.add(List.of(reader, method))));
            }
        });
        return lists;
    }

    private static List<Object> row(ReaderStudy study, List<?> first, List<?> more, String patient) {
        List<Object> row = new ArrayList<>(first);
        row.addAll(more);
        if (study.cases().clustered()) {
            row.add(patient);
        }
        return row;
    }
}
