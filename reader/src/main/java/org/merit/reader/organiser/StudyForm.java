package org.merit.reader.organiser;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.reader.page.Field;
import org.merit.reader.page.StudyFields;

/** Turns the form into a study file, so that settings are checked in one place whichever way they come. */
final class StudyForm {
    /** The ticks and choices of an untouched form. */
    static final Map<String, String> FRESH = Map.of("source", "own", "comments", "true");

    /** What the study file is called. */
    static final String FILE = ".form";

    private static final YAMLMapper YAML =
            YAMLMapper.builder().disable(YAMLGenerator.Feature.SPLIT_LINES).build();
    private static final Pattern PLACE = Pattern.compile("(?s)line \\d+(?:, ([\\w.]+)(?:\\[\\d+])?)?: (.*)");

    private StudyForm() {}

    /** Every field of a request. One that was not sent is empty, or "false" if it is a box to tick. */
    static Map<String, String> typed(Context ctx) {
        Map<String, String> values = new HashMap<>(Map.of("source", Pages.typed(ctx, "source")));
        for (Field field : StudyFields.ALL) {
            String text = Pages.typed(ctx, field.name()).replace("\r\n", "\n").strip();
            values.put(field.name(), field.type() == Field.Type.CHECK ? String.valueOf(!text.isEmpty()) : text);
        }
        return values;
    }

    /** The keys of a study file, but for those that name its tables. */
    static ObjectNode settings(Map<String, String> values) {
        ObjectNode file = JsonNodeFactory.instance.objectNode();
        String paradigm = values.getOrDefault("paradigm", "");
        for (Field field : StudyFields.ALL) {
            String text = values.getOrDefault(field.name(), "");
            String[] keys = field.name().split("\\.", -1);
            if (text.isEmpty() || !field.usedBy(paradigm) || keys.length > 2) {
                continue;
            }
            if (field.name().equals("methods")) {
                Pattern.compile(",")
                        .splitAsStream(text)
                        .filter(method -> !method.isBlank())
                        .forEach(method -> file.withArrayProperty("methods").add(method.strip()));
            } else {
                (keys.length == 1 ? file : file.withObjectProperty(keys[0])).put(keys[keys.length - 1], text);
            }
        }
        String low = values.getOrDefault("view.window.low", "");
        String high = values.getOrDefault("view.window.high", "");
        if (!high.isEmpty()) {
            file.withObjectProperty("view")
                    .putArray("window")
                    .add(low.isEmpty() ? "0" : low)
                    .add(high);
        } else if (!low.isEmpty()) {
            throw new InputException("Window to: give this too, or leave both ends empty.");
        }
        return file;
    }

    static String text(ObjectNode settings) throws IOException {
        return YAML.writeValueAsString(settings);
    }

    /** A fault of the file that the form became, in terms of the form, since its author never saw that file. */
    static String inTermsOfForm(String fault) {
        Matcher place = PLACE.matcher(fault.startsWith(FILE + ", ") ? fault.substring(FILE.length() + 2) : "");
        if (!place.matches()) {
            return fault.replace(FILE + ": ", "");
        }
        String key = Objects.toString(place.group(1), "");
        return StudyFields.ALL.stream()
                        .filter(field -> (field.name() + ".").startsWith(key + "."))
                        .map(field -> field.label() + ": ")
                        .findFirst()
                        .orElse("")
                + place.group(2);
    }
}
