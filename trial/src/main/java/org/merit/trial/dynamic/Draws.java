package org.merit.trial.dynamic;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.Seed;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Variation;

/**
 * One patient's draws. Each has a stream of its own, so setting one value moves no other.
 *
 * @param seed null for the median patient
 * @param spread the standard deviation of the logarithm of a value that the study does not give
 */
record Draws(@Nullable Seed seed, double spread) {
    static final Draws MEDIAN = new Draws(null, 0);

    /** The draws of one tissue or lesion. */
    Draws of(String name) {
        return seed == null ? this : new Draws(seed.derive(name), spread);
    }

    /** From the study's range if it gives one, and otherwise about the usual value. */
    double value(String key, Map<String, Range> given, double usual) {
        Range range = given.get(key);
        if (seed == null) {
            return range == null ? usual : (range.low() + range.high()) / 2;
        }
        Seed own = seed.derive(key);
        return range == null ? usual * Variation.of(own).factor(spread) : range.draw(own.random());
    }
}
