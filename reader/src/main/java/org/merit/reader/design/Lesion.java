package org.merit.reader.design;

import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;

/**
 * A true lesion.
 *
 * @param centreMm in patient LPS millimetres
 * @param weight a case's weights sum to 1
 * @param trueValue what a reader's measurement of it should be
 */
public record Lesion(
        String id, Vec3 centreMm, double weight, @Nullable Double trueValue) {}
