package org.merit.reader.organiser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.merit.reader.design.Design;
import org.merit.reader.design.Scale;
import org.merit.reader.store.Study;

/** Keeps the import's warnings of methods named to readers true after an edit, since the report repeats them. */
final class Rewording {
    private Rewording() {}

    /** The study's warnings, with those about each changed text made anew. */
    static List<String> warnings(Study study, Design design, List<String> methods) {
        List<String> warnings = new ArrayList<>(study.warnings());
        Map<String, String> before = texts(study.design());
        texts(design).forEach((key, text) -> {
            if (text.equals(before.get(key))) {
                return;
            }
            String start = "Readers see the " + key + ", where a method is named: ";
            warnings.removeIf(warning -> warning.startsWith(start));
            String named = methods.stream()
                    // A trial's arm is its method and its counts.
                    .map(method -> method.replaceFirst(" at [\\d.]+[kMG]?$", ""))
                    .filter(method -> method.length() > 1 && method.chars().anyMatch(Character::isLetter))
                    .filter(method -> words(text).contains(words(method)))
                    .distinct()
                    .collect(Collectors.joining(", "));
            if (!named.isEmpty()) {
                warnings.add(start + named + ". Reword it.");
            }
        });
        return warnings;
    }

    private static Map<String, String> texts(Design design) {
        Scale scale = design.task().scale();
        return new TreeMap<>(Map.of(
                "title", design.title(),
                "instructions", design.instructions(),
                "question", design.task().question(),
                "scale", scale.lowLabel() + " " + scale.highLabel()));
    }

    private static String words(String text) {
        return (" " + text.toLowerCase(Locale.ROOT) + " ").replaceAll("[^\\p{L}\\p{N}]+", " ");
    }
}
