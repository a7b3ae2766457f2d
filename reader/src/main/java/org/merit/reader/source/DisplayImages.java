package org.merit.reader.source;

import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.BareNifti;
import org.merit.reader.design.Display;
import org.merit.reader.design.Shown;
import org.merit.reader.store.ImageShelf;

/**
 * Makes the files that readers are sent: little-endian NIfTI-1 with the voxels along +x, +y and +z of LPS, centred on
 * zero. Their headers and sizes depend on the number and size of the voxels, and on nothing else.
 */
public final class DisplayImages {
    /** The viewer draws a slice as a texture, and WebGL 2 guarantees no longer side for one. */
    static final int MOST_ALONG_AN_AXIS = 2048;

    static final int MOST_VOXELS = 1 << 26;

    /** Formats round a voxel size each in their own way, which would tell them apart. */
    private static final int SPACING_DIGITS = 5;

    private DisplayImages() {}

    /**
     * Stores an image, and its CT if the display has fusion. Voxels that are not finite become zero.
     *
     * @param focusPatientMm picks the slice, the planes or the cued voxel; null for the middle
     */
    public static Shown store(
            Volume image, @Nullable Volume ct, @Nullable Vec3 focusPatientMm, Display display, ImageShelf shelf) {
        return store(View.of(Upright.of(image), focusPatientMm, display), ct, display, shelf);
    }

    static Shown store(View view, @Nullable Volume ct, Display display, ImageShelf shelf) {
        Grid grid = view.volume().grid();
        if (grid.voxels() > MOST_VOXELS || Math.max(grid.nx(), Math.max(grid.ny(), grid.nz())) > MOST_ALONG_AN_AXIS) {
            throw new InputException("The image has " + grid.describe() + ". A browser is sent at most "
                    + MOST_ALONG_AN_AXIS + " along an axis, and " + Numbers.count(MOST_VOXELS)
                    + " in all. Crop or resample it.");
        }
        Grid frame = frame(grid);
        String ctId = null;
        if (display.fusion()) {
            if (ct == null) {
                throw new InputException("Fusion needs a CT with every image.");
            }
            ctId = shelf.put(BareNifti.int16(DisplayCt.under(frame, grid.centre(), ct)));
        }
        byte[] image =
                BareNifti.float32(new Volume(frame, Unit.UNKNOWN, view.volume().values()));
        Voxel focus = view.focus();
        return new Shown(shelf.put(image), ctId, grid.centre(), focus == null ? Vec3.ZERO : focus.in(frame));
    }

    /** An aligned grid in the display frame. */
    static Grid frame(Grid grid) {
        Vec3 spacing = Axes.each(axis -> Double.parseDouble(Numbers.rounded(grid.spacingMm(axis), SPACING_DIGITS)));
        return Grid.centred(grid.nx(), grid.ny(), grid.nz(), spacing, Vec3.ZERO);
    }
}
