package org.merit.measure.nema;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * Where every region lies. Positions are in the coordinates of {@code image.volume()}.
 *
 * @param spheres from the smallest up
 * @param planeZ the height of the slice nearest to the spheres' centres
 * @param background the twelve circles' centres on each of five slices
 * @param lung the insert's axis on each slice that is 30 mm or more from the body's ends; empty without an insert
 */
public record Layout(
        Upright image,
        List<Sphere> spheres,
        double planeZ,
        List<List<Vec3>> background,
        List<Vec3> lung,
        double tiltDegrees) {
    public static final double BACKGROUND_MM = BackgroundRegions.DIAMETER_MM;
    public static final double LUNG_MM = 30;

    private static final double MOST_VOXEL_MM = 10;
    private static final double COARSE_MM = 4;
    private static final double LUNG_END_MM = 30;

    /**
     * Finds the phantom, however it is turned, mirrored or shifted.
     *
     * @throws InputException that says what does not fit, if the image is of something else
     */
    public static Layout find(Volume scan) {
        Grid grid = scan.grid();
        if (IntStream.range(0, 3).anyMatch(axis -> grid.spacingMm(axis) > MOST_VOXEL_MM)) {
            throw new InputException("voxels may be at most 10 mm, the smallest sphere's size, but this image has "
                    + grid.describe() + ".");
        }
        InputException first = null;
        for (int axis : Upright.axes(grid)) {
            Upright image = new Upright(scan, axis);
            Volume coarse = coarse(image.volume());
            Body body;
            try {
                body = Body.find(Smoothing.gaussian(coarse, 2 * COARSE_MM));
            } catch (InputException e) {
                first = first == null ? e : first;
                continue;
            }
            return place(image, body, new SphereSearch(image.volume(), coarse, body).spheres());
        }
        throw Objects.requireNonNull(first);
    }

    /**
     * The centre of a sphere's circle. It is on the common slice, unless the sphere's centre lies over 1 mm outside
     * that slice: then it is on the sphere's own.
     */
    public Vec3 circle(Sphere sphere) {
        Grid grid = image.volume().grid();
        Vec3 centre = sphere.centre();
        boolean common = Math.abs(centre.z() - planeZ) <= grid.spacingMm(2) / 2 + 1;
        return new Vec3(centre.x(), centre.y(), common ? planeZ : sliceZ(grid, centre.z()));
    }

    private static Volume coarse(Volume image) {
        Grid grid = image.grid();
        int[] size = IntStream.range(0, 3)
                .map(axis -> (int) Math.max(1, grid.size(axis) * grid.spacingMm(axis) / COARSE_MM))
                .toArray();
        return Resampling.byOverlap(
                image, Grid.centred(size[0], size[1], size[2], new Vec3(1, 1, 1).times(COARSE_MM), grid.centre()));
    }

    private static Layout place(Upright image, Body body, List<Sphere> spheres) {
        Grid grid = image.volume().grid();
        Pose pose = body.pose();
        double planeZ = sliceZ(
                grid,
                Samples.mean(spheres.stream().map(Sphere::centre).toList()).z());
        if (Math.abs(planeZ - pose.origin().z()) + 25 > body.lengthMm() / 2) {
            throw new InputException("the image must hold the phantom for 25 mm on both sides of the spheres' centres,"
                    + " where the background regions lie. Export all slices, or centre the spheres in the scanner.");
        }
        List<Vec3> circles = BackgroundRegions.place(body, spheres, planeZ);
        List<List<Vec3>> background = IntStream.of(-20, -10, 0, 10, 20)
                .mapToObj(mm -> circles.stream()
                        .map(centre -> pose.slid(centre, sliceZ(grid, planeZ + mm)))
                        .toList())
                .toList();
        Vec3 insert = body.lung();
        List<Vec3> lung = insert == null
                ? List.of()
                : IntStream.range(0, grid.nz())
                        .mapToObj(k -> pose.slid(insert, grid.position(0, 0, k).z()))
                        .filter(point -> Math.abs(point.z() - pose.origin().z()) <= body.lengthMm() / 2 - LUNG_END_MM
                                || Math.abs(point.z() - planeZ) < 1e-3)
                        .toList();
        return new Layout(
                image,
                spheres,
                planeZ,
                background,
                lung,
                Math.toDegrees(Math.acos(Math.min(1, pose.axis().z()))));
    }

    private static double sliceZ(Grid grid, double z) {
        return grid.position(0, 0, Samples.slice(grid, new Vec3(0, 0, z))).z();
    }
}
