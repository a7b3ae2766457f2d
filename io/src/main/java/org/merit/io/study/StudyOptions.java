package org.merit.io.study;

import org.jspecify.annotations.Nullable;
import org.merit.core.Require;
import org.merit.stats.study.Paradigm;

/**
 * How to read a study.
 *
 * @param paradigm what the user asked for, or null for whatever the file holds. It settles what a file leaves open; a
 *     file that can only be of another paradigm is read as that, so look at the study's own
 * @param radiusMm the acceptance radius: needed for marks that are only positions, and refused without positions
 * @param estimates whether the study must have true values and estimates, as for EROC
 */
public record StudyOptions(
        @Nullable Paradigm paradigm, @Nullable Double radiusMm, boolean estimates) {
    /** Whatever the file holds, with marks that are already scored. */
    public static final StudyOptions ANY = new StudyOptions(null, null);

    public StudyOptions {
        if (radiusMm != null) {
            Require.positive("--radius-mm", radiusMm);
        }
    }

    public StudyOptions(@Nullable Paradigm paradigm, @Nullable Double radiusMm) {
        this(paradigm, radiusMm, false);
    }

    public static StudyOptions of(Paradigm paradigm) {
        return new StudyOptions(paradigm, null);
    }
}
