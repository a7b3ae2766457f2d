package org.merit.reader.source;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;

/**
 * The keys of a study file that say what readers are asked.
 *
 * @param alternatives 0 if that is left to the table
 * @param trueValues the column of the lesions' table that a measurement is compared with
 */
record TaskKeys(
        Kind kind,
        Optional<String> title,
        Optional<String> instructions,
        Optional<String> question,
        int highest,
        Optional<String> lowLabel,
        Optional<String> highLabel,
        int alternatives,
        boolean box,
        boolean comments,
        double radiusMm,
        @Nullable Measurement measurement,
        @Nullable String trueValues) {
    private static final String TRUE_VALUE = "true_value";

    static TaskKeys read(YamlBlock root) {
        String paradigm = root.get("paradigm").choice(List.of("afc", "roc", "lroc", "froc", "eroc"));
        Kind kind = paradigm.equals("eroc") ? Kind.FROC : Kind.valueOf(paradigm.toUpperCase(Locale.ROOT));
        int alternatives = root.get("alternatives").integer(2, Task.MOST_ALTERNATIVES, 0);
        boolean box = root.get("box").flag(false);
        only(root.get("alternatives"), alternatives > 0 && kind != Kind.AFC, "afc");
        only(root.get("box"), box && kind != Kind.ROC, "roc");
        only(root.get("measurement"), root.has("measurement") && !kind.marked(), "lroc, froc or eroc");
        YamlValue scale = root.get("scale");
        YamlBlock ends = (scale.isBlock() ? scale : scale.withEntries(Map.of())).block("highest", "low", "high");
        YamlBlock measure = root.get("measurement").block("name", "utility", "truth");
        boolean measured = root.has("measurement") || paradigm.equals("eroc");
        String column = measure.get("truth").text(TRUE_VALUE);
        return new TaskKeys(
                kind,
                line(root.get("title")),
                given(root.get("instructions")).map(Settings::instructions),
                line(root.get("question")),
                given(scale.isBlock() ? ends.get("highest") : scale)
                        .map(Settings::highestRating)
                        .orElse(5),
                line(ends.get("low")),
                line(ends.get("high")),
                alternatives,
                box,
                root.get("comments").flag(true),
                given(root.get("acceptance_radius_mm")).map(Settings::radiusMm).orElse(10.0),
                measured ? measurement(measure, column) : null,
                measured ? column : null);
    }

    Task task(int shown, boolean realism, boolean cue) {
        List<String> labels = Wording.labels(kind, realism);
        return new Task(
                kind,
                question.orElse(Wording.question(kind, realism, cue)),
                new Scale(
                        Settings.lowestRating(highest),
                        highest,
                        lowLabel.orElse(labels.get(0)),
                        highLabel.orElse(labels.get(1))),
                shown,
                box,
                radiusMm,
                measurement,
                comments);
    }

    static Optional<String> line(YamlValue value) {
        return given(value).map(Settings::line);
    }

    private static Optional<YamlValue> given(YamlValue value) {
        return Optional.of(value).filter(YamlValue::isPresent);
    }

    private static Measurement measurement(YamlBlock measure, String column) {
        String words = column.replaceFirst("_(mm|cm|ml)$", " in $1").replace('_', ' ');
        String name = line(measure.get("name"))
                .orElse(
                        column.equals(TRUE_VALUE) || column.isEmpty()
                                ? "Measurement"
                                : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1));
        YamlValue utility = measure.get("utility");
        return utility.locate(() -> new Measurement(name, utility.text("relative-within(0.2)")));
    }

    private static void only(YamlValue key, boolean misplaced, String paradigms) {
        if (misplaced) {
            throw key.error("goes only with the paradigm " + paradigms + ". Remove it, or change the paradigm.");
        }
    }
}
