package org.merit.measure.nema;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * The phantom's body, as its background activity shows it.
 *
 * @param pose with its origin half-way along the part that the image holds
 * @param wallMm how far the edge of the activity lies outside the design's wall, on average
 * @param lung a point on the lung insert's axis, or null if there is no insert
 */
record Body(
        Pose pose, double lengthMm, double wallMm, @Nullable Vec3 lung) {
    private static final double LEAST_LENGTH_MM = 50;
    private static final double MOST_MISFIT_MM = 6;
    private static final int RAYS = 72;

    /** Finds it in an aligned image with voxels of a few millimetres. */
    static Body find(Volume image) {
        double level = level(image);
        List<Vec3> centres = longestRun(image, level);
        double stepMm = image.grid().spacingMm(2);
        double lengthMm = centres.size() * stepMm;
        if (!(level > 0) || lengthMm < LEAST_LENGTH_MM) {
            throw Design.notThePhantom("it holds no warm body of about 294 x 224 mm that is at least 50 mm long");
        }
        // A tilted phantom's end faces cut through the outer slices.
        List<Vec3> inner = centres.subList(centres.size() / 5, centres.size() - centres.size() / 5);
        Vec3 middle = Samples.mean(inner);
        Vec3 direction = Samples.mean(inner.stream()
                .map(centre -> centre.minus(middle).times(centre.z() - middle.z()))
                .toList());
        Pose rough = Pose.of(middle, direction, 0);
        ToDoubleFunction<Vec3> section = point -> Samples.median(IntStream.range(0, inner.size())
                        .mapToDouble(slice -> Samples.at(
                                image, point.plus(rough.axis().times((slice - (inner.size() - 1) / 2.0) * stepMm)))))
                / level;
        List<Vec3> edge = IntStream.range(0, RAYS)
                .mapToObj(ray -> edge(section, rough, 2 * Math.PI * ray / RAYS))
                .toList();
        Pose pose = IntStream.range(0, 720)
                .mapToObj(step -> centred(Pose.of(middle, direction, Math.PI * step / 360), edge))
                .map(candidate -> Map.entry(candidate, misfitMm(candidate, edge)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        double misfit = misfitMm(pose, edge);
        if (misfit > MOST_MISFIT_MM) {
            throw Design.notThePhantom(
                    "the body's outline is " + Numbers.rounded(misfit, 2) + " mm from the phantom's, on average");
        }
        return new Body(
                pose,
                lengthMm,
                edge.stream().mapToDouble(pose::outsideMm).average().orElseThrow(),
                lung(section, pose));
    }

    /** The background's usual value. The hottest litre holds all the spheres, so the value below it is background. */
    private static double level(Volume image) {
        float[] sorted = image.values().clone();
        Arrays.sort(sorted);
        double high =
                sorted[(int) Math.max(0, sorted.length - 1 - 1000 / image.grid().voxelMl())];
        return Samples.median(
                IntStream.range(0, sorted.length).mapToDouble(i -> sorted[i]).filter(value -> value > 0.4 * high));
    }

    /** The warm area's centre in each of the neighbouring slices where it has about the phantom's size. */
    private static List<Vec3> longestRun(Volume image, double level) {
        Grid grid = image.grid();
        int pixels = grid.nx() * grid.ny();
        List<Vec3> longest = List.of();
        List<Vec3> run = new ArrayList<>();
        for (int k = 0; k < grid.nz(); k++) {
            List<Vec3> warm = IntStream.range(k * pixels, (k + 1) * pixels)
                    .filter(voxel -> image.values()[voxel] > level / 2)
                    .mapToObj(voxel -> Samples.position(grid, voxel))
                    .toList();
            double share = warm.size() * grid.spacingMm(0) * grid.spacingMm(1) / Design.AREA_MM2;
            if (share > 0.6 && share < 1.25) {
                run.add(Samples.mean(warm));
                longest = run.size() > longest.size() ? run : longest;
            } else {
                run = new ArrayList<>();
            }
        }
        return longest;
    }

    /** Where a ray, starting beyond the spheres, falls to half the background. */
    private static Vec3 edge(ToDoubleFunction<Vec3> section, Pose pose, double angle) {
        double radius = 90;
        double value = section.applyAsDouble(pose.polar(radius, angle, 0));
        while (value > 0.5 && radius < 200) {
            double next = section.applyAsDouble(pose.polar(radius + 2, angle, 0));
            radius += next > 0.5 ? 2 : 2 * (value - 0.5) / (value - next);
            value = next;
        }
        return pose.polar(radius, angle, 0);
    }

    /** Moves a pose towards the side where the edge lies outside its wall. */
    private static Pose centred(Pose start, List<Vec3> edge) {
        Pose pose = start;
        for (int step = 0; step < 4; step++) {
            Vec3 pull = Vec3.ZERO;
            for (Vec3 point : edge) {
                Vec3 ray = point.minus(pose.origin());
                pull = pull.plus(ray.times(pose.outsideMm(point) / ray.length()));
            }
            pose = pose.at(pose.origin().plus(pull.times(2.0 / edge.size())));
        }
        return pose;
    }

    private static double misfitMm(Pose pose, List<Vec3> edge) {
        return Math.sqrt(edge.stream()
                .mapToDouble(point -> Math.pow(pose.outsideMm(point), 2))
                .average()
                .orElseThrow());
    }

    /** The centre of the cold area about the body's axis. */
    private static @Nullable Vec3 lung(ToDoubleFunction<Vec3> section, Pose pose) {
        Vec3 moment = Vec3.ZERO;
        double weight = 0;
        for (int x = -34; x <= 34; x += 2) {
            for (int y = -34; y <= 34; y += 2) {
                Vec3 point = pose.origin()
                        .plus(pose.across().times(x))
                        .plus(pose.down().times(y));
                double cold =
                        Math.hypot(x, y) > 34 ? 0 : Math.max(0, Math.min(1, 3 * (0.8 - section.applyAsDouble(point))));
                moment = moment.plus(point.times(cold));
                weight += cold;
            }
        }
        return 4 * weight > Math.PI * Design.LUNG_RADIUS_MM * Design.LUNG_RADIUS_MM / 3
                ? moment.times(1 / weight)
                : null;
    }
}
