package org.merit.measure.radiomics;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What went wrong in one region, as an {@link Extraction} reports it. */
final class Doubts {
    private final Set<String> warnings = new LinkedHashSet<>();
    private @Nullable String tooManyLevels;

    void warn(String sentence) {
        warnings.add(sentence);
    }

    /** Keeps the first such message. */
    void addTooManyLevels(@Nullable String message) {
        tooManyLevels = tooManyLevels == null ? message : tooManyLevels;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    @Nullable
    String tooManyLevels() {
        return tooManyLevels;
    }
}
