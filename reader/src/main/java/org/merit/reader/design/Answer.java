package org.merit.reader.design;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;

/**
 * What a reader said of one screen, as they saw it: positions are in the display frame of {@link Shown}.
 *
 * @param choice in a forced choice, the place on the screen, from 0 at the left
 * @param rating the ROC rating, or the confidence of a choice
 * @param marks exactly one in LROC; any number in FROC
 * @param comment empty if there is none
 * @param readingMs how long the case was on the screen
 */
public record Answer(
        @Nullable Integer choice,
        @Nullable Integer rating,
        List<Mark> marks,
        @Nullable Box box,
        String comment,
        long readingMs) {
    public Answer {
        marks = List.copyOf(marks);
    }

    /** A place that the reader suspects. */
    public record Mark(
            Vec3 positionMm, int rating, @Nullable Double measurement) {}

    /** Two opposite corners. */
    public record Box(Vec3 fromMm, Vec3 toMm) {}
}
