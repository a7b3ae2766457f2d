package org.merit.pet.nema;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.merit.core.Progress;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.NemaSources;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;

/**
 * The FWHM of a point source in air at one distance from the axis, after filtered back projection. It is the mean of a
 * source in the central plane and one three eighths of the scanner's length from it.
 */
public record SpatialResolution(int offsetCm, double radialMm, double tangentialMm, double axialMm) {
    public static final List<Integer> OFFSETS_CM = List.of(1, 10, 20);

    private static final double TRUES_PER_POINT = 100_000;

    /** The image of a point reaches this many of the scanner's FWHM each way. */
    private static final double REACH = 3.5;

    /** Makes up for the lower sensitivity near the scanner's end. */
    private static final double END_ACTIVITY = 3;

    /** At each offset that the scanner's field holds. */
    public static List<SpatialResolution> measure(Rig rig, Progress progress) {
        Scanner scanner = rig.scanner();
        double pixelMm = Math.min(1, scanner.resolutionFwhmMm() / 4);
        double acrossMm = REACH * scanner.resolutionFwhmMm();
        double alongMm = REACH
                * Math.max(scanner.axialResolutionFwhmMm(), scanner.layout().ringPitchMm() / 2);
        double endMm = scanner.axialFovMm() * 3 / 8;
        List<Double> heightsMm = endMm > 2 * alongMm ? List.of(0.0, endMm) : List.of(0.0);
        List<Integer> offsetsCm = OFFSETS_CM.stream()
                .filter(cm -> cm == 1 || 10 * cm + acrossMm < scanner.fovRadiusMm())
                .toList();
        Map<Vec3, Double> points = new LinkedHashMap<>();
        offsetsCm.forEach(cm -> heightsMm.forEach(z -> points.put(new Vec3(0, 10 * cm, z), z == 0 ? 1 : END_ACTIVITY)));
        double share = Math.max(1, NemaSources.LENGTH_MM / scanner.axialFovMm());
        Scan scan = rig.scan(
                NemaSources.points(points, pixelMm),
                rig.slowly(rig.decays(TRUES_PER_POINT * points.size(), share), "points"),
                progress);

        double sliceMm = scanner.layout().ringPitchMm() / 2;
        int pixels = 2 * (int) Math.ceil(acrossMm / pixelMm) + 1;
        int slices = 2 * (int) Math.ceil(alongMm / sliceMm) + 1;
        Vec3 summedMm =
                new Vec3(scanner.resolutionFwhmMm(), scanner.resolutionFwhmMm(), scanner.axialResolutionFwhmMm());
        List<SpatialResolution> found = new ArrayList<>();
        for (int cm : offsetsCm) {
            Vec3 mean = rig
                    .workers()
                    .map(heightsMm.size(), n -> {
                        Vec3 centre = new Vec3(0, 10 * cm, sliceMm * Math.rint(heightsMm.get(n) / sliceMm));
                        Grid grid = Grid.centred(pixels, pixels, slices, new Vec3(pixelMm, pixelMm, sliceMm), centre);
                        return widths(PointImage.of(scan, grid), summedMm);
                    })
                    .stream()
                    .reduce(Vec3.ZERO, Vec3::plus)
                    .times(1.0 / heightsMm.size());
            found.add(new SpatialResolution(cm, mean.y(), mean.x(), mean.z()));
        }
        return found;
    }

    /** The FWHM along each axis, of the profile through the hottest voxel that is summed this far to each side. */
    static Vec3 widths(Volume image, Vec3 summedMm) {
        Grid grid = image.grid();
        float[] values = image.values();
        int[] peak = indices(
                grid,
                highest(IntStream.range(0, values.length)
                        .mapToDouble(n -> values[n])
                        .toArray()));
        double[][] profiles = {new double[grid.nx()], new double[grid.ny()], new double[grid.nz()]};
        for (int n = 0; n < values.length; n++) {
            int[] at = indices(grid, n);
            boolean[] near = new boolean[3];
            for (int axis = 0; axis < 3; axis++) {
                near[axis] = Math.abs(at[axis] - peak[axis]) * grid.spacingMm(axis) <= summedMm.get(axis);
            }
            for (int axis = 0; axis < 3; axis++) {
                profiles[axis][at[axis]] += near[(axis + 1) % 3] && near[(axis + 2) % 3] ? values[n] : 0;
            }
        }
        return new Vec3(
                width(profiles[0]) * grid.spacingMm(0),
                width(profiles[1]) * grid.spacingMm(1),
                width(profiles[2]) * grid.spacingMm(2));
    }

    /** In samples, between the linearly interpolated crossings of half a parabola's peak; NaN without both. */
    static double width(double[] profile) {
        int top = highest(profile);
        if (top == 0 || top == profile.length - 1) {
            return Double.NaN;
        }
        Parabola peak = Parabola.through(
                new double[] {-1, 0, 1}, new double[] {profile[top - 1], profile[top], profile[top + 1]});
        double half = peak.at(peak.vertex()) / 2;
        return crossing(profile, top, 1, half) - crossing(profile, top, -1, half);
    }

    private static double crossing(double[] profile, int top, int step, double level) {
        for (int n = top + step; n >= 0 && n < profile.length; n += step) {
            if (profile[n] < level) {
                return n - step * (level - profile[n]) / (profile[n - step] - profile[n]);
            }
        }
        return Double.NaN;
    }

    private static int highest(double[] values) {
        return IntStream.range(0, values.length)
                .reduce((a, b) -> values[b] > values[a] ? b : a)
                .orElseThrow();
    }

    private static int[] indices(Grid grid, int voxel) {
        return new int[] {voxel % grid.nx(), voxel / grid.nx() % grid.ny(), voxel / grid.nx() / grid.ny()};
    }
}
