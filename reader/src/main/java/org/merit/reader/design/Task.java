package org.merit.reader.design;

import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;

/**
 * The question put to readers, and how answers are scored.
 *
 * @param alternatives images on one screen: 2 or more in a forced choice, otherwise 1
 * @param box whether a ROC reader may also draw a box
 * @param acceptanceRadiusMm how far from a lesion's centre a mark still counts; used only where readers mark
 * @param comments whether readers may add a comment
 */
public record Task(
        Kind kind,
        String question,
        Scale scale,
        int alternatives,
        boolean box,
        double acceptanceRadiusMm,
        @Nullable Measurement measurement,
        boolean comments) {
    public static final int MOST_ALTERNATIVES = 9;

    public Task {
        Require.between(
                "The number of alternatives",
                alternatives,
                kind == Kind.AFC ? 2 : 1,
                kind == Kind.AFC ? MOST_ALTERNATIVES : 1);
        Require.positive("The acceptance radius", acceptanceRadiusMm);
        if (box && kind != Kind.ROC) {
            throw new InputException("Only a ROC study can ask for a box.");
        }
        if (measurement != null && !kind.marked()) {
            throw new InputException("A measurement goes with a mark, so it needs the paradigm lroc or froc.");
        }
    }
}
