package org.merit.io.image;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.core.image.Unit;

/** The note in a header's free text by which an image records its unit. Other programs pass over it. */
final class UnitNote {
    private static final Pattern NOTE = Pattern.compile("merit-1 unit=(\\S+)");

    private UnitNote() {}

    static String of(Unit unit) {
        return "merit-1 unit=" + unit.text();
    }

    static boolean isIn(String text) {
        return NOTE.matcher(text).find();
    }

    static Unit find(String text) {
        Matcher note = NOTE.matcher(text);
        String name = note.find() ? note.group(1) : "";
        return Arrays.stream(Unit.values())
                .filter(unit -> unit.text().equals(name))
                .findFirst()
                .orElse(Unit.UNKNOWN);
    }
}
