package org.merit.learn.iqt;

import java.util.Objects;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * What a patch's numbers mean. A model holds only for images that agree in this.
 *
 * @param voxelMm the spacing along the patient's x, y and z
 */
public record Sampling(Vec3 voxelMm, Unit unit) {
    private static final double TOLERANCE = 0.02;

    public Sampling {
        Objects.requireNonNull(voxelMm);
        Objects.requireNonNull(unit);
    }

    public static Sampling of(Volume image) {
        return of(image.grid(), image.unit());
    }

    public static Sampling of(Grid grid, Unit unit) {
        return new Sampling(Orientation.aligned(grid).spacingMm(), unit);
    }

    /**
     * Refuses another unit, or a spacing that differs by more than 2%.
     *
     * @param own names what has this sampling, such as "the model"
     */
    public void require(Sampling image, String own) {
        for (int axis = 0; axis < 3; axis++) {
            if (!(Math.abs(image.voxelMm.get(axis) / voxelMm.get(axis) - 1) <= TOLERANCE)) {
                throw new InputException("the image has voxels of " + image.size() + ", but " + own + " has " + size()
                        + ". A model holds for one voxel size: reconstruct to that size, or train another.");
            }
        }
        if (image.unit != unit) {
            throw new InputException("the image's unit is " + image.unit.text() + ", but that of " + own + " is "
                    + unit.text() + ". A model holds for one unit: convert the image, or train another.");
        }
    }

    /** The voxel size in words. */
    public String size() {
        return Numbers.rounded(voxelMm.x(), 3) + " × " + Numbers.rounded(voxelMm.y(), 3) + " × "
                + Numbers.rounded(voxelMm.z(), 3) + " mm";
    }
}
