package org.merit.measure.radiomics.prepare;

import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Require;

/**
 * How an image and its masks are resampled.
 *
 * @param spacingMm the new voxel along the image's own axes: three sizes, two to resample within slices, or none to keep
 *     the grid
 * @param maskThreshold the least interpolated share of a voxel that puts it in the mask
 * @param rounds whether intensities are rounded to whole numbers, as CT is; halves go to the even one
 */
public record Regridding(
        List<Double> spacingMm, Interpolator image, Interpolator mask, double maskThreshold, boolean rounds) {
    /** Leaves the image as it is. */
    public static final Regridding NONE = to(List.of());

    public Regridding {
        spacingMm = List.copyOf(spacingMm);
        if (spacingMm.size() == 1 || spacingMm.size() > 3) {
            throw new InputException("The new voxel needs three sizes, or two to resample within slices, but has "
                    + spacingMm.size() + ".");
        }
        spacingMm.forEach(size -> Require.between("The new voxel's size in mm", size, 0.001, 1000));
        Require.between("The mask threshold", maskThreshold, 0.001, 1);
        if (mask == Interpolator.CUBIC) {
            throw new InputException("A spline overshoots at a mask's edge: interpolate masks by nearest or linear.");
        }
    }

    /** Linear interpolation of image and mask, a threshold of 0.5, and no rounding. */
    public static Regridding to(List<Double> spacingMm) {
        return new Regridding(spacingMm, Interpolator.LINEAR, Interpolator.LINEAR, 0.5, false);
    }
}
