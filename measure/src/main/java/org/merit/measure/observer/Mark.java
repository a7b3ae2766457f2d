package org.merit.measure.observer;

import org.merit.core.image.Vec3;

/**
 * What an observer says of one place. What it does not estimate is NaN.
 *
 * @param score larger when a signal is more likely
 * @param value the signal's estimated value in the image's unit: background plus amplitude for {@code
 *     scanning-linear}, and what the training examples' values stand for for {@code ideal}
 * @param amplitude the estimated height above the background, before blurring
 */
public record Mark(Vec3 positionMm, double score, double value, double amplitude, double diameterMm) {
    Mark(Vec3 positionMm, double score) {
        this(positionMm, score, Double.NaN, Double.NaN, Double.NaN);
    }
}
