package org.merit.pet.phantom;

import java.util.List;
import java.util.Map;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The line and point sources of NEMA NU 2. As with {@link TestObjects}, the injected activity is all in the phantom. */
public final class NemaSources {
    public static final double LENGTH_MM = 700;

    /** The scatter phantom's. */
    public static final double RADIUS_MM = 101.5;

    /** How far below the axis the scatter phantom's line lies. */
    public static final double OFFSET_MM = 45;

    public static final float POLYETHYLENE_PER_CM = 0.095f;

    /** The volume that the count-rate test divides its activity by. */
    public static final double SCATTER_ML = 22_000;

    /** One such voxel has the cross-section of the line's 3.2 mm bore. */
    private static final double LINE_VOXEL_MM = OFFSET_MM / 16;

    private NemaSources() {}

    /** A line in air, along the axis and this far below it. */
    public static Patient line(double offsetMm) {
        Grid grid = Grid.centred(1, 1, 1, new Vec3(1, 1, LENGTH_MM), new Vec3(0, offsetMm, 0));
        return of(new Volume(grid, Unit.SUV, new float[] {1}), Volume.zeros(grid, Unit.PER_CM));
    }

    /** A polyethylene cylinder on the axis, with a line source. */
    public static Patient scatter() {
        int half = (int) Math.ceil(RADIUS_MM / LINE_VOXEL_MM);
        Grid grid = Grid.centred(
                2 * half + 1, 2 * half + 1, 1, new Vec3(LINE_VOXEL_MM, LINE_VOXEL_MM, LENGTH_MM), Vec3.ZERO);
        Volume attenuation = Volume.zeros(grid, Unit.PER_CM);
        for (int j = 0; j < grid.ny(); j++) {
            for (int i = 0; i < grid.nx(); i++) {
                attenuation.values()[grid.index(i, j, 0)] = POLYETHYLENE_PER_CM
                        * (float) TestObjects.coverage(
                                TestObjects.disc(Vec3.ZERO, RADIUS_MM), grid.position(i, j, 0), LINE_VOXEL_MM);
            }
        }
        Volume activity = Volume.zeros(grid, Unit.SUV);
        activity.values()[nearest(grid, new Vec3(0, OFFSET_MM, 0))] = 1;
        return of(activity, attenuation);
    }

    /** Small cubes in air with their relative activities, each moved to a whole number of sides from the origin. */
    public static Patient points(Map<Vec3, Double> points, double sideMm) {
        int[] low = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            var steps = points.keySet().stream()
                    .mapToInt(point -> (int) Math.round(point.get(along) / sideMm))
                    .summaryStatistics();
            low[axis] = steps.getMin();
            size[axis] = steps.getMax() - steps.getMin() + 1;
        }
        Grid grid = Grid.aligned(
                size[0],
                size[1],
                size[2],
                new Vec3(1, 1, 1).times(sideMm),
                new Vec3(low[0], low[1], low[2]).times(sideMm));
        Volume activity = Volume.zeros(grid, Unit.SUV);
        points.forEach((point, amount) -> activity.values()[nearest(grid, point)] = amount.floatValue());
        return of(activity, Volume.zeros(grid, Unit.PER_CM));
    }

    private static int nearest(Grid grid, Vec3 point) {
        Vec3 at = grid.indexOf(point);
        return grid.index(within(at.x(), grid.nx()), within(at.y(), grid.ny()), within(at.z(), grid.nz()));
    }

    private static int within(double index, int size) {
        return (int) Math.max(0, Math.min(size - 1, Math.round(index)));
    }

    private static Patient of(Volume activity, Volume attenuation) {
        Grid grid = activity.grid();
        return new Patient(
                activity,
                attenuation,
                Volume.zeros(grid, Unit.LABEL),
                List.of(),
                activity.sum() * grid.voxelMl() / 1000,
                Vec3.ZERO);
    }
}
