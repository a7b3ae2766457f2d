package org.merit.viewer;

import java.util.Arrays;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Plane;
import org.merit.reader.design.Display;

/** Small images with a lesion of one voxel, in the patient's left, back and upper part. */
final class ViewerScenes {
    static final Vec3 LESION = new Vec3(130, -38, 421);
    static final Vec3 SPACING = new Vec3(3, 4, 5);

    /** 31 x 20 x 14 voxels. The lesion is voxel (24, 13, 10). */
    static final Grid ALIGNED = Grid.aligned(31, 20, 14, SPACING, LESION.minus(new Vec3(72, 52, 50)));

    /** The same voxels, stored from the head down, then from left to right, then from the back. */
    static final Grid FLIPPED = new Grid(
            14, 31, 20, ALIGNED.position(30, 19, 13), new Vec3(0, 0, -5), new Vec3(-3, 0, 0), new Vec3(0, -4, 0));

    /** Finer, mirrored and of another extent. */
    static final Grid CT = new Grid(
            70,
            60,
            30,
            LESION.plus(new Vec3(30, -60, -45)),
            new Vec3(-1.5, 0, 0),
            new Vec3(0, 1.5, 0),
            new Vec3(0, 0, 2.5));

    private ViewerScenes() {}

    /** SUV 1, and 6 in the lesion. */
    static Volume pet(Grid grid) {
        return put(filled(grid, Unit.SUV, 1), LESION, 6);
    }

    /** Fat, and bone in the voxels of the lesion's middle. */
    static Volume ct() {
        Volume ct = filled(CT, Unit.HOUNSFIELD, -100);
        for (int corner = 0; corner < 27; corner++) {
            Vec3 step = new Vec3(corner % 3 * 1.5 - 1.5, corner / 3 % 3 * 1.5 - 1.5, corner / 9 * 2.5 - 2.5);
            put(ct, LESION.plus(step), 900);
        }
        return ct;
    }

    static Volume put(Volume volume, Vec3 positionMm, float value) {
        Vec3 index = volume.grid().indexOf(positionMm);
        int[] voxel = {(int) Math.round(index.x()), (int) Math.round(index.y()), (int) Math.round(index.z())};
        volume.values()[volume.grid().index(voxel[0], voxel[1], voxel[2])] = value;
        return volume;
    }

    /** Grey from 0 to 6. */
    static Display display(Display.Mode mode, Plane plane, boolean locked, boolean fusion, boolean mip) {
        return new Display(mode, plane, 0, 6, "SUV", locked, Display.ColourMap.GREY, fusion, mip, false);
    }

    static Display volume() {
        return display(Display.Mode.VOLUME, Plane.AXIAL, false, false, false);
    }

    private static Volume filled(Grid grid, Unit unit, float value) {
        Volume volume = Volume.zeros(grid, unit);
        Arrays.fill(volume.values(), value);
        return volume;
    }
}
