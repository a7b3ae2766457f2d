package org.merit.reader.source;

import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The CT as it lies under an image. Its grid follows from the image's alone, so the CT's own tells nothing. */
final class DisplayCt {
    static final int MOST_VOXELS = 1 << 23;

    private static final float AIR_HU = -1000;
    private static final float LOWEST_HU = -1024;
    private static final float HIGHEST_HU = 3071;

    private DisplayCt() {}

    /** The CT in whole Hounsfield units, over the same box of the display frame as {@code frame}. */
    static Volume under(Grid frame, Vec3 originMm, Volume ct) {
        if (ct.unit() != Unit.HOUNSFIELD && ct.unit() != Unit.UNKNOWN) {
            throw new InputException("The CT holds " + ct.unit().text() + ", not Hounsfield units. Name a CT.");
        }
        Grid grid = grid(frame);
        if (Interpolation.overlap(ct.grid(), grid.moved(originMm)) == null) {
            throw new InputException(
                    "The CT lies elsewhere in the patient than what is shown of the image. Name the CT of the same scan, or align them with 'merit register'.");
        }
        float[] values = Interpolation.linear(ct, grid.moved(originMm), AIR_HU, Workers.ONE)
                .values();
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.isFinite(values[i])
                    ? (float) Math.rint(Math.max(LOWEST_HU, Math.min(HIGHEST_HU, values[i])))
                    : AIR_HU;
        }
        return new Volume(grid, Unit.HOUNSFIELD, values);
    }

    /** Voxels of half the image's size, coarsened from the finest axis up until they are few enough. */
    private static Grid grid(Grid frame) {
        Vec3 length = Axes.lengthMm(frame);
        for (double finestMm = Math.min(frame.spacingMm(0), Math.min(frame.spacingMm(1), frame.spacingMm(2))) / 2;
                ;
                finestMm *= 1.05) {
            double least = finestMm;
            Grid grid = Axes.spanning(
                    length,
                    Axes.each(axis ->
                            frame.size(axis) == 1 ? length.get(axis) : Math.max(least, frame.spacingMm(axis) / 2)),
                    Vec3.ZERO);
            if (grid.voxels() <= MOST_VOXELS
                    && Math.max(grid.nx(), Math.max(grid.ny(), grid.nz())) <= DisplayImages.MOST_ALONG_AN_AXIS) {
                return grid;
            }
        }
    }
}
