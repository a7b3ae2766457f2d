package org.merit.workflow.comparison;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Spelling;
import org.merit.core.result.Result;
import org.merit.stats.mrmc.Margin;
import org.merit.stats.mrmc.MrmcOptions;

/**
 * What the other methods are judged against.
 *
 * @param reference the method that comes second in its differences
 * @param margin the greatest loss against it that is acceptable, in the figure's own units
 * @param equivalence whether also to test that the difference lies within the margin on both sides
 */
public record ReferenceChoice(
        @Nullable String reference, @Nullable Double margin, boolean equivalence) {
    public static final ReferenceChoice NONE = new ReferenceChoice(null, null, false);

    public ReferenceChoice {
        if (margin != null) {
            Require.positive("--margin", margin);
            if (reference == null) {
                throw new InputException("--margin needs --reference METHOD, the method that the others must match.");
            }
        } else if (equivalence) {
            throw new InputException(
                    "--equivalence needs --reference METHOD and --margin D, the greatest difference that does not matter.");
        }
    }

    /** Refuses a reference that is none of these, or that has nothing to be compared with. */
    public void requireAmong(List<String> methods) {
        if (reference == null) {
            return;
        }
        if (!methods.contains(reference)) {
            throw new InputException("--reference: the study has no method '" + reference + "'. "
                    + Spelling.suggestion(reference, methods));
        }
        if (methods.size() < 2) {
            throw new InputException("--reference: '" + reference
                    + "' is the study's only method, so there is nothing to compare. Leave the option out.");
        }
    }

    /** Refuses a margin that every method would meet, for a figure whose values lie at most {@code range} apart. */
    public void requireWithin(double range, String title) {
        if (margin != null && margin >= range) {
            throw new InputException(
                    "--margin is " + Numbers.plain(margin) + ", but the " + title + " cannot differ by more than "
                            + Numbers.plain(range) + ". Give it in the figure's own units, not in percent.");
        }
    }

    /** These options, with the margin if there is one. */
    public MrmcOptions addTo(MrmcOptions options) {
        return reference == null || margin == null ? options : options.with(new Margin(reference, margin));
    }

    public void describe(Result.Builder result) {
        result.setting("reference", reference).setting("margin", margin).setting("equivalence", equivalence);
    }
}
