package org.merit.reader.source;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds a method's name in what readers see. Numbers and letters, such as 1 or A, are not looked for. */
public final class MethodWords {
    private MethodWords() {}

    /**
     * The warning for a text that names a method.
     *
     * @param key what the text is, such as "title"
     * @param methods a trial's may end in their counts, which the text need not name
     */
    public static Optional<String> warning(String key, String text, Collection<String> methods) {
        List<String> named = methods.stream()
                .map(MethodWords::withoutCounts)
                .distinct()
                .filter(method -> method.length() > 1 && method.chars().anyMatch(Character::isLetter))
                .filter(method -> words(text).contains(words(method)))
                .toList();
        return named.isEmpty() ? Optional.empty() : Optional.of(start(key) + Words.list(named) + ". Reword it.");
    }

    /** Whether this is the {@link #warning} of that key. */
    public static boolean isAbout(String key, String warning) {
        return warning.startsWith(start(key));
    }

    /** A trial with several doses names an arm by its method and its counts. */
    static String withoutCounts(String method) {
        return method.replaceFirst(" at \\d.*", "");
    }

    private static String start(String key) {
        return "Readers see the " + key + ", where a method is named: ";
    }

    private static String words(String text) {
        return (" " + text.toLowerCase(Locale.ROOT) + " ").replaceAll("[^\\p{L}\\p{N}]+", " ");
    }
}
