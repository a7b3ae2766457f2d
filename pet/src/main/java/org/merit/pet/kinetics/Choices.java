package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** Finds the constant that a user's word names. */
public final class Choices {
    private Choices() {}

    public static <T> T named(String name, String what, T[] choices, Function<T, String> text) {
        String wanted = name.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-");
        List<String> names = Arrays.stream(choices).map(text).toList();
        if (!names.contains(wanted)) {
            throw new InputException("'" + name + "' is not " + what + ". " + Spelling.suggestion(wanted, names));
        }
        return choices[names.indexOf(wanted)];
    }
}
