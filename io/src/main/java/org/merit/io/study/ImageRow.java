package org.merit.io.study;

import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * A row of a table of images for a model observer: one place in one image, and the truth there.
 *
 * @param line its number in the user's editor
 * @param patient empty if the table names none
 * @param frame counted from 1
 * @param trueValue NaN if there is none
 * @param training whether it is for training or for testing, if the table says
 */
public record ImageRow(
        int line,
        String method,
        String id,
        String patient,
        boolean present,
        Source image,
        @Nullable Integer frame,
        Place place,
        @Nullable Path mask,
        double trueValue,
        @Nullable Boolean training) {
    /** What is read at one time. */
    public record Source(Path path, @Nullable String series) {}

    /** A position in LPS millimetres, or in voxel indices from 0. A coordinate that is NaN is the image's centre. */
    public record Place(Vec3 given, boolean voxels) {
        public Vec3 positionMm(Grid grid) {
            Vec3 centre = voxels ? grid.indexOf(grid.centre()) : grid.centre();
            double[] at = new double[3];
            Arrays.setAll(at, axis -> Double.isNaN(given.get(axis)) ? centre.get(axis) : given.get(axis));
            return voxels ? grid.position(at[0], at[1], at[2]) : new Vec3(at[0], at[1], at[2]);
        }
    }
}
