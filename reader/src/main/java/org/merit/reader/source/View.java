package org.merit.reader.source;

import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Plane;
import org.merit.reader.design.Display;

/**
 * The part of an image that a reader is sent, still in the patient's coordinates.
 *
 * @param focus the voxel at which it opens, or null for its centre
 */
record View(Volume volume, @Nullable Voxel focus) {
    Vec3 focusMm() {
        return focus == null ? volume.grid().centre() : focus.in(volume.grid());
    }

    /** @param image on an aligned grid */
    static View of(Volume image, @Nullable Vec3 focusMm, Display display) {
        Grid grid = image.grid();
        if (display.mode() == Display.Mode.VOLUME && !display.cue()) {
            return new View(image, null);
        }
        Voxel at = focusMm == null ? Voxel.middle(grid) : Voxel.at(grid, Voxel.completed(focusMm, grid), "The focus");
        if (display.mode() != Display.Mode.SLICE) {
            return new View(image, at);
        }
        Plane plane = display.plane();
        Plane own = Axes.flat(grid).orElse(plane);
        if (own != plane && grid.size(Axes.across(plane)) > 1) {
            throw new InputException("The image is one " + Words.of(own) + " slice, so it has no " + Words.of(plane)
                    + " view. Set 'plane: " + Words.of(own) + "' under view.");
        }
        Grid slice = switch (plane) {
            case SAGITTAL -> grid.block(at.i(), 0, 0, 1, grid.ny(), grid.nz());
            case CORONAL -> grid.block(0, at.j(), 0, grid.nx(), 1, grid.nz());
            case AXIAL -> grid.block(0, 0, at.k(), grid.nx(), grid.ny(), 1);
        };
        return new View(Cropping.to(image, slice), display.cue() ? Voxel.at(slice, at.in(grid), "The focus") : null);
    }
}
