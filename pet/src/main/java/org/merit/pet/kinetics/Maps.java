package org.merit.pet.kinetics;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Volume;

/**
 * A model fitted to every voxel. Voxels that were not fitted are 0, and a value that is undefined is NaN.
 *
 * @param slopeSe the standard error of a graphical fit's slope; null for a compartment model
 * @param flags for each voxel, the sum of {@link #AT_BOUND}, {@link #UNDEFINED} and {@link #NOT_CONVERGED}
 * @param voxels how many were fitted
 */
public record Maps(Map<Parameter, Volume> values, @Nullable Volume slopeSe, Volume flags, long voxels) {
    /** A rate constant is at a limit of the search. The blood volume does not count: it often is. */
    public static final int AT_BOUND = 1;

    /** The model's Ki or VT is undefined. */
    public static final int UNDEFINED = 2;

    public static final int NOT_CONVERGED = 4;

    /**
     * Fits the voxels that {@code where} marks, or with null all that are not 0 in every frame. Compartment fits share
     * the weights of those voxels' mean curve.
     */
    public static Maps fit(
            CurveFitter fitter, List<Volume> frames, boolean @Nullable [] where, Workers workers, Progress progress) {
        return fit(List.of(fitter), frames, where, workers, progress);
    }

    /** With one fitter, or one for each slice, as when several passes of the bed reach the slices at different times. */
    public static Maps fit(
            List<CurveFitter> fitters,
            List<Volume> frames,
            boolean @Nullable [] where,
            Workers workers,
            Progress progress) {
        return new Mapper(fitters, frames, where).run(workers, progress);
    }

    public Volume of(Parameter parameter) {
        return Objects.requireNonNull(values.get(parameter));
    }
}
