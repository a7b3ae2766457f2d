package org.merit.reader.organiser;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.reader.design.Design;
import org.merit.reader.design.Scale;
import org.merit.reader.source.MethodWords;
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
            warnings.removeIf(warning -> MethodWords.isAbout(key, warning));
            MethodWords.warning(key, text, methods).ifPresent(warnings::add);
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
}
