package org.merit.pet.simulation;

import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;
import org.merit.pet.projector.Footprint;
import org.merit.pet.scan.BodyOutline;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scatter.Medium;

/** A patient in the scanner's frame, and the grids that it is simulated and corrected on. */
public record Placement(Volume activity, Volume attenuation, BodyOutline outline) {
    /** A phantom's voxels are split until they are no more than this share of the reconstruction's. */
    private static final double COARSEST = 0.75;

    /** They are joined while they stay within this share. */
    private static final double JOINED = 0.5;

    /** How far beyond the scanner's ends activity can blur into it. */
    private static final double BLUR_REACH_MM = 10;

    /** Refuses a patient who has no activity in the field, or is too wide for it. */
    public static Placement of(Patient patient, Scanner scanner) {
        Vec3 shift = patient.isocentre().times(-1);
        Volume activity = patient.activity().moved(shift);
        Grid grid = activity.grid();
        double halfMm = scanner.axialFovMm() / 2 + BLUR_REACH_MM;
        int first = (int) Math.max(
                0, Math.min(grid.nz() - 1, grid.indexOf(new Vec3(0, 0, -halfMm)).z() + 0.5));
        int last = (int) Math.max(
                first,
                Math.min(grid.nz() - 1, grid.indexOf(new Vec3(0, 0, halfMm)).z() + 0.5));
        Footprint body = Footprint.nonZero(
                Cropping.to(activity, grid.block(0, 0, first, grid.nx(), grid.ny(), last - first + 1)));
        if (body.isEmpty()) {
            throw noActivity();
        }
        BodyOutline outline = BodyOutline.around(body);
        if (outline.radiusMm() > scanner.fovRadiusMm()) {
            throw new InputException("The patient's activity reaches " + Numbers.rounded(outline.radiusMm(), 3)
                    + " mm from the axis and does not fit in "
                    + scanner.name() + ", which images out to " + Numbers.rounded(scanner.fovRadiusMm(), 3)
                    + " mm. Choose a wider scanner, or crop or centre the phantom.");
        }
        return new Placement(activity, patient.attenuation().moved(shift), outline);
    }

    static InputException noActivity() {
        return new InputException(
                "No activity lies in the scanner's field of view. Check the phantom and its isocentre.");
    }

    /** The simulation's grid: finer than the reconstruction's, with two slices to each of its slices. */
    Grid fineGrid(Scanner scanner) {
        Grid grid = activity.grid();
        double[] voxelMm = new double[2];
        int[] margin = new int[2];
        int[] size = new int[2];
        for (int axis = 0; axis < 2; axis++) {
            double share = grid.spacingMm(axis) / scanner.voxelMm();
            voxelMm[axis] = grid.spacingMm(axis)
                    * (share > COARSEST ? 1 / Math.ceil(share / COARSEST) : Math.max(1, Math.floor(JOINED / share)));
            margin[axis] = (int) Math.ceil(BLUR_REACH_MM / voxelMm[axis]);
            size[axis] =
                    (int) Math.ceil(grid.size(axis) * grid.spacingMm(axis) / voxelMm[axis] - 1e-6) + 2 * margin[axis];
        }
        double sliceMm = scanner.layout().ringPitchMm() / 4;
        int half = (int) Math.ceil((scanner.axialFovMm() / 2 + BLUR_REACH_MM) / sliceMm);
        Vec3 corner = grid.position(-0.5, -0.5, 0);
        return Grid.aligned(
                size[0],
                size[1],
                2 * half + 1,
                new Vec3(voxelMm[0], voxelMm[1], sliceMm),
                new Vec3(
                        corner.x() + (0.5 - margin[0]) * voxelMm[0],
                        corner.y() + (0.5 - margin[1]) * voxelMm[1],
                        -half * sliceMm));
    }

    /** The block of the reconstruction's grid that covers the patient, as far along the axis as scatter comes from. */
    public Grid scannerGrid(Scanner scanner) {
        Grid image = scanner.imageGrid();
        Grid grid = activity.grid();
        double reachMm = scanner.layout().radiusMm();
        Vec3 limit = new Vec3(reachMm, reachMm, Medium.halfLengthMm(scanner.layout()));
        Vec3 low = grid.position(-0.5, -0.5, -0.5);
        Vec3 high = grid.position(grid.nx() - 0.5, grid.ny() - 0.5, grid.nz() - 0.5);
        int[] first = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            double origin = image.origin().get(axis);
            first[axis] =
                    (int) Math.round((Math.max(low.get(axis), -limit.get(axis)) - origin) / image.spacingMm(axis));
            int last = (int) Math.round((Math.min(high.get(axis), limit.get(axis)) - origin) / image.spacingMm(axis));
            size[axis] = Math.max(1, last - first[axis] + 1);
        }
        return image.block(first[0], first[1], first[2], size[0], size[1], size[2]);
    }
}
