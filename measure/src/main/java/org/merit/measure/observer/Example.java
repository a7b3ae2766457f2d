package org.merit.measure.observer;

import org.merit.core.image.Vec3;

/**
 * A place in a training image, and the truth there.
 *
 * @param value the signal's true amplitude, which only {@code ideal} uses, or NaN
 */
public record Example(Vec3 positionMm, boolean present, double value) {
    public static Example absent(Vec3 positionMm) {
        return new Example(positionMm, false, Double.NaN);
    }

    public static Example present(Vec3 positionMm) {
        return new Example(positionMm, true, Double.NaN);
    }
}
