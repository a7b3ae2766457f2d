package org.merit.stats.mrmc;

import org.merit.core.Require;

/**
 * The greatest loss against a reference that is acceptable.
 *
 * @param reference a method, or the algorithm
 * @param size in the figure's own units
 */
public record Margin(String reference, double size) {
    public Margin {
        Require.positive("The margin", size);
    }
}
