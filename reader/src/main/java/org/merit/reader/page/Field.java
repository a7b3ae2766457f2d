package org.merit.reader.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One input of the study form.
 *
 * @param name its key in the study file, with a dot after a block's name
 * @param example shown while it is empty
 * @param options from value to label, in order
 * @param paradigms those that use it; none for all
 */
public record Field(
        String name,
        String label,
        Type type,
        String note,
        String example,
        Map<String, String> options,
        List<String> paradigms) {
    /** How it is filled in. */
    public enum Type {
        TEXT,
        LINES,
        NUMBER,
        CHOICE,
        CHECK
    }

    public static Field of(String name, String label, Type type, String note) {
        return new Field(name, label, type, note, "", Map.of(), List.of());
    }

    public Field example(String text) {
        return new Field(name, label, type, note, text, options, paradigms);
    }

    public Field option(String value, String text) {
        Map<String, String> more = new LinkedHashMap<>(options);
        more.put(value, text);
        return new Field(name, label, type, note, example, more, paradigms);
    }

    public Field only(String... these) {
        return new Field(name, label, type, note, example, options, List.of(these));
    }

    public boolean usedBy(String paradigm) {
        return paradigms.isEmpty() || paradigms.contains(paradigm);
    }

    public String id() {
        return name.replaceAll("[._]", "-");
    }

    /** Fields under one heading. */
    public record Group(String title, List<Field> fields) {}
}
