package org.merit.reader.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.image.Vec3;
import org.merit.core.result.Table;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Task;
import org.merit.stats.study.Ids;

/** The test block of some readers, as the tables that {@code merit analyze} reads. */
final class TidyTables {
    static final String CHOICES = "choices.csv";
    static final String RATINGS = "ratings.csv";
    static final String MARKS = "marks.csv";
    static final String TRUTH = "truth.csv";
    static final String ESTIMATES = "estimates.csv";
    static final List<String> NAMES = List.of(CHOICES, RATINGS, MARKS, TRUTH, ESTIMATES);

    /** An id that a list with commas gives back whole. */
    private static final Pattern LISTABLE = Pattern.compile("[^,;()\\[\\]]+");

    private static final Pattern COUNTED = Pattern.compile("[1-9]");

    private final Task task;
    private final List<Read> reads;
    private final Map<String, List<Read>> byCase;

    private TidyTables(Selection selection) {
        task = selection.snapshot().task();
        reads = selection.reads();
        byCase = reads.stream()
                .collect(Collectors.groupingBy(
                        read -> read.item().caseId(), () -> new TreeMap<>(Ids.ORDER), Collectors.toList()));
    }

    /** By the names of their files. */
    static Map<String, Table> of(Selection selection) {
        Map<String, Table> tables = new LinkedHashMap<>();
        new TidyTables(selection).giveTo((name, table) -> tables.put(selection.prefix() + name, table));
        return tables;
    }

    private void giveTo(BiConsumer<String, Table> sink) {
        if (task.measurement() != null) {
            sink.accept(ESTIMATES, trimmed(ErocUnits.table(task, reads)));
        }
        if (task.kind().marked()) {
            sink.accept(MARKS, marks());
            sink.accept(TRUTH, trimmed(task.kind() == Kind.FROC ? lesions() : places()));
        } else if (task.kind() == Kind.AFC) {
            sink.accept(CHOICES, trimmed(cases("correct", Read::correct, "confidence")));
        } else {
            sink.accept(RATINGS, trimmed(cases("truth", read -> read.item().diseased(), "rating")));
        }
    }

    /** Patients are named only where one has several cases. */
    private Table trimmed(Table table) {
        long patients =
                reads.stream().map(read -> read.item().patient()).distinct().count();
        return patients < byCase.size() ? table : table.without("patient");
    }

    private Table cases(String flag, Predicate<Read> value, String rating) {
        Table.Builder table = Table.withColumns("reader", "method", "case", "patient", flag, rating);
        for (Read read : reads) {
            Item item = read.item();
            table.row(
                    read.reader().name(),
                    item.method(),
                    item.caseId(),
                    item.patient(),
                    value.test(read) ? 1 : 0,
                    read.answer().rating());
        }
        return table.build();
    }

    private Table marks() {
        Table.Builder table = Table.withColumns("reader", "method", "case", "x_mm", "y_mm", "z_mm", "rating");
        for (Read read : reads) {
            String reader = read.reader().name();
            Item item = read.item();
            if (read.answer().marks().isEmpty()) {
                table.row(reader, item.method(), item.caseId(), null, null, null, "unmarked");
            }
            for (Answer.Mark mark : read.marks()) {
                Vec3 mm = mark.positionMm();
                table.row(reader, item.method(), item.caseId(), mm.x(), mm.y(), mm.z(), mark.rating());
            }
        }
        return table.build();
    }

    private Table places() {
        Table.Builder table = Table.withColumns("case", "patient", "truth", "x_mm", "y_mm", "z_mm");
        for (List<Read> own : byCase.values()) {
            Item item = own.get(0).item();
            if (!item.diseased()) {
                table.row(item.caseId(), item.patient(), 0, null, null, null);
            }
            for (Lesion lesion : item.lesions()) {
                Vec3 mm = lesion.centreMm();
                table.row(item.caseId(), item.patient(), 1, mm.x(), mm.y(), mm.z());
            }
        }
        return table.build();
    }

    private Table lesions() {
        Table.Builder table =
                Table.withColumns("case", "patient", "lesion", "weight", "x_mm", "y_mm", "z_mm", "readers", "methods");
        // Without normal cases, and so without empty cells, a lesion named 0 or NA would be read as none.
        boolean ambiguous = reads.stream().allMatch(read -> read.item().diseased())
                && reads.stream()
                        .flatMap(read -> read.item().lesions().stream())
                        .anyMatch(lesion -> !COUNTED.matcher(lesion.id()).find());
        for (List<Read> own : byCase.values()) {
            Item item = own.get(0).item();
            for (List<String> who : whoRead(own)) {
                if (!item.diseased()) {
                    table.row(item.caseId(), item.patient(), null, null, null, null, null, who.get(0), who.get(1));
                }
                for (Lesion lesion : item.lesions()) {
                    Vec3 mm = lesion.centreMm();
                    table.row(
                            item.caseId(),
                            item.patient(),
                            (ambiguous ? "lesion-" : "") + lesion.id(),
                            lesion.weight(),
                            mm.x(),
                            mm.y(),
                            mm.z(),
                            who.get(0),
                            who.get(1));
                }
            }
        }
        return table.build();
    }

    /** The cells for one case's readers and methods: one pair of lists if that is exact, or else a pair for each read. */
    private static List<List<String>> whoRead(List<Read> own) {
        List<String> readers =
                own.stream().map(read -> read.reader().name()).distinct().toList();
        List<String> methods =
                own.stream().map(read -> read.item().method()).distinct().toList();
        if (readers.size() * methods.size() == own.size()
                && Stream.concat(readers.stream(), methods.stream()).allMatch(LISTABLE.asMatchPredicate())) {
            return List.of(List.of(String.join(",", readers), String.join(",", methods)));
        }
        return own.stream()
                .map(read -> List.of(read.reader().name(), read.item().method()))
                .toList();
    }
}
