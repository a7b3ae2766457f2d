package org.merit.io.study;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.io.table.CsvTables;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.StudyBuilder;

/** iMRMC's files: free text, "BEGIN DATA:", then rows of reader, case, method and score, some of which give the truth. */
final class Imrmc {
    private static final Pattern BEGIN = Pattern.compile("(?im)^[ \\t\"]*+BEGIN\\h++DATA[\\h:,;\"|]*+$");
    private static final Pattern COUNT = Pattern.compile("(?im)^[ \\t\"]*+(N[01RM])\\h*+:\\h*+(\\d{1,9})[\\h,;\"]*+$");
    private static final int SNIFFED_CHARS = 1 << 14;

    private Imrmc() {}

    static boolean holds(String text) {
        return BEGIN.matcher(text)
                .region(0, Math.min(text.length(), SNIFFED_CHARS))
                .find();
    }

    /** Whether a table with a header is one of iMRMC's data frames. */
    static boolean hasTruthRows(InputTable table) {
        return table.find("truth").isEmpty()
                && table.find("reader").isPresent()
                && table.find("method")
                        .filter(column -> Stream.of(column.texts()).anyMatch("truth"::equalsIgnoreCase))
                        .isPresent();
    }

    static StudyBuilder read(Path file, String text, Consumer<String> warnings) {
        Matcher begin = BEGIN.matcher(text);
        if (!begin.find()) {
            throw new InputException(file
                    + ": there is no line 'BEGIN DATA:'. Put it above the rows of reader, case, modality and score.");
        }
        InputTable table = Tables.parseBelow(file, text, begin.end(), "reader", "case", "modality", "score");
        StudyBuilder study = read(table);
        Matcher stated = COUNT.matcher(text).region(0, begin.start());
        ReaderStudy built = study.build();
        while (stated.find()) {
            int found = count(built, stated.group(1));
            if (found != Integer.parseInt(stated.group(2))) {
                warnings.accept("the header says " + stated.group(1) + ": " + stated.group(2)
                        + ", but the ratings have " + found + ". Check that the file is whole.");
            }
        }
        return study;
    }

    static StudyBuilder read(InputTable table) {
        String[] readers = table.column("reader").ids();
        String[] cases = table.column("case").ids();
        String[] methods = table.column("method").ids();
        double[] scores = Rows.ratings(table.column("rating"), false);
        StudyBuilder study = new StudyBuilder(Paradigm.ROC);
        BitSet truths = new BitSet();
        Rows.each(table, row -> {
            if (isTruth(readers[row]) || methods[row].equalsIgnoreCase("truth")) {
                if (scores[row] != 0 && scores[row] != 1) {
                    throw new InputException("the truth is " + Numbers.plain(scores[row])
                            + ". Write 0 for a normal case and 1 for a diseased one.");
                }
                study.add(Case.of(cases[row], cases[row], scores[row] == 1));
                truths.set(row);
            }
        });
        if (truths.isEmpty() || truths.cardinality() == table.size()) {
            throw table.fault(
                    truths.isEmpty()
                            ? "there are no truth rows. Add one for each case, as in truth,7,truth,1."
                            : "there are only truth rows. Add the readers' scores.");
        }
        Rows.each(table, row -> {
            if (!truths.get(row)) {
                study.rate(methods[row], readers[row], cases[row], scores[row]);
            }
        });
        return study;
    }

    static void write(ReaderStudy study, Path file, Capacity capacity) {
        capacity.requireIds(
                capacity.allIds(),
                id -> id.chars().noneMatch(letter -> letter == ',' || letter == '"' || letter < ' '),
                "it has a comma, a quotation mark or a line break");
        capacity.requireIds(study.readers().stream(), id -> !isTruth(id), "that reader marks the rows of truth");
        capacity.requireIds(
                study.methods().stream(), id -> !id.equalsIgnoreCase("truth"), "that method marks the rows of truth");
        String header = Stream.of("N0", "N1", "NR", "NM")
                .map(name -> name + ":" + count(study, name) + "\n")
                .collect(Collectors.joining());
        CsvTables.write(file, "Reader study written by Merit\n" + header + "BEGIN DATA:\n", sink -> {
            study.cases()
                    .all()
                    .forEach(one -> sink.accept(List.of("truth", one.id(), "truth", one.diseased() ? 1 : 0)));
            Reads.each(
                    study,
                    (method, reader, reading, k) -> sink.accept(
                            List.of(reader, study.cases().all().get(k).id(), method, reading.rating(k))));
        });
    }

    private static boolean isTruth(String reader) {
        return reader.equals("-1") || reader.equalsIgnoreCase("truth");
    }

    private static int count(ReaderStudy study, String name) {
        return switch (name.toUpperCase(Locale.ROOT)) {
            case "N0" -> study.cases().normalCount();
            case "N1" -> study.cases().diseasedCount();
            case "NR" -> study.readers().size();
            default -> study.methods().size();
        };
    }
}
