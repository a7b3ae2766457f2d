package org.merit.measure.radiomics.feature;

import org.jspecify.annotations.Nullable;

/**
 * One value, under its IBSI tag.
 *
 * @param value finite, or NaN if the feature is undefined on this region
 * @param reason why it is undefined, as a clause such as "the region has one voxel"; null if it is defined
 */
public record Feature(String tag, double value, @Nullable String reason) {
    public Feature {
        if (Double.isFinite(value) == (reason != null)) {
            throw new IllegalArgumentException(tag + " needs a finite value or a reason, not both: " + value);
        }
    }

    /** The value if it is finite, and otherwise an undefined feature with that reason. */
    public static Feature of(String tag, double value, String reasonIfUndefined) {
        return Double.isFinite(value) ? new Feature(tag, value, null) : undefined(tag, reasonIfUndefined);
    }

    public static Feature undefined(String tag, String reason) {
        return new Feature(tag, Double.NaN, reason);
    }
}
