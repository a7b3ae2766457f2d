package org.merit.reader.results;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.merit.io.Product;
import org.merit.report.text.PlainText;
import org.merit.workflow.comparison.Prose;

/** The two files of an export that say what the others are. */
final class ExportNotes {
    private static final int FORMAT = 1;
    private static final int WIDTH = 100;

    private ExportNotes() {}

    /** The README's first line, by which an earlier export of the study is known. */
    static String heading(String studyId) {
        return "Merit export of the study " + studyId + "\n";
    }

    static String readme(Snapshot snapshot, List<Selection> selections) {
        List<String> parts = new ArrayList<>(List.of(
                heading(snapshot.study().id()).strip(),
                wrapped(snapshot.study().design().name() + " (" + Words.paradigm(snapshot.task())
                        + "). Exported by Merit " + Product.VERSION + ".")));
        if (selections.stream().noneMatch(one -> one.prefix().isEmpty())) {
            parts.add(wrapped(Selection.whyNobody(snapshot, Readership.DEFAULT)));
        }
        for (Selection selection : selections) {
            parts.add(wrapped(
                    (selection.prefix().isEmpty() ? "The report is" : "The tables " + selection.prefix() + "* are")
                            + " of the test block of "
                            + Prose.list(selection.readers().stream()
                                    .map(Participant::name)
                                    .toList())
                            + ". " + String.join(" ", selection.warnings()) + " In this folder, run:"));
            parts.add(Recipe.of(selection).stream()
                    .map(recipe -> "    " + recipe.command() + " --out " + selection.prefix()
                            + (recipe.estimates() ? "eroc-" : "") + "report")
                    .collect(Collectors.joining("\n")));
        }
        parts.add(
                """
                answers.csv       Every answer of every reader, training included, in the order of reading
                """ + (snapshot.task().kind().marked() ? "answer-marks.csv  The marks of those answers\n" : "") + """
                readers.csv       How far each reader has come
                design.json       The settings, and every screen with its truth

                Positions are patient LPS millimetres, and times are UTC. In a forced choice, place 1 is at the left
                and image 1 is the right answer. An apostrophe keeps a spreadsheet from running text as a formula.
                """);
        return String.join("\n\n", parts);
    }

    static String design(Snapshot snapshot) {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("format", FORMAT);
        all.put("id", snapshot.study().id());
        all.put("created", snapshot.study().created().toString());
        all.put("design", snapshot.study().design());
        all.put("warnings", snapshot.study().warnings());
        all.put("items", snapshot.items());
        try {
            return new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(all) + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Never indented, so that no name can pass for a command. */
    private static String wrapped(String text) {
        return PlainText.printable(String.join("\n", PlainText.wrap(text.replaceAll("\\s+", " "), WIDTH)));
    }
}
