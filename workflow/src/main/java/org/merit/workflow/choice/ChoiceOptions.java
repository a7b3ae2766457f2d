package org.merit.workflow.choice;

import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.stats.choice.BinomialInterval;
import org.merit.stats.choice.DPrime;
import org.merit.stats.mrmc.Generalize;
import org.merit.workflow.comparison.ReferenceChoice;

/**
 * The choices of a forced-choice analysis.
 *
 * @param interval for single readers
 * @param generalize null for readers and cases, or with one reader for cases
 * @param chanceMargin how far from chance a proportion may lie and still count as equivalent to it
 */
public record ChoiceOptions(
        int alternatives,
        BinomialInterval interval,
        @Nullable Generalize generalize,
        ReferenceChoice reference,
        @Nullable Double chanceMargin) {
    public static final ChoiceOptions DEFAULT =
            new ChoiceOptions(2, BinomialInterval.CLOPPER_PEARSON, null, ReferenceChoice.NONE, null);

    public ChoiceOptions {
        Require.between("--alternatives", alternatives, 2, 10_000);
        reference.requireWithin(1, "proportion correct");
        double room = 1 - 1.0 / alternatives;
        if (chanceMargin != null && Require.positive("--margin", chanceMargin) >= room) {
            throw new InputException("--margin is " + Numbers.plain(chanceMargin)
                    + ", but a proportion correct cannot lie more than " + Numbers.plain(room)
                    + " from chance. Give it as a fraction, such as 0.1, not in percent.");
        }
    }

    /** These options with a margin: against the reference if one is named, and otherwise around chance. */
    public ChoiceOptions judged(@Nullable String method, @Nullable Double margin, boolean equivalence) {
        return method == null && margin != null
                ? new ChoiceOptions(alternatives, interval, generalize, ReferenceChoice.NONE, margin)
                : new ChoiceOptions(
                        alternatives, interval, generalize, new ReferenceChoice(method, margin, equivalence), null);
    }

    /** The proportion correct of guessing. */
    public double chance() {
        return 1.0 / alternatives;
    }

    double dPrime(double proportion) {
        return DPrime.of(proportion, alternatives);
    }
}
