package org.merit.measure.nema;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.image.Vec3;

/** Places NEMA's twelve 37 mm circles: 15 mm from the wall, at least as far from every sphere, and evenly apart. */
final class BackgroundRegions {
    static final double DIAMETER_MM = 37;

    private static final int COUNT = 12;
    private static final double CLEAR_MM = 15 + DIAMETER_MM / 2;
    private static final int STEPS = 720;

    private BackgroundRegions() {}

    /** Their centres, at the height {@code z}. */
    static List<Vec3> place(Body body, List<Sphere> spheres, double z) {
        double insetMm = CLEAR_MM - Math.min(0, body.wallMm());
        List<Vec3> allowed = IntStream.range(0, STEPS)
                .mapToDouble(step -> 2 * Math.PI * step / STEPS - Math.PI / 2)
                .mapToObj(angle -> body.pose().slid(body.pose().polar(Design.reachMm(angle, insetMm), angle, 0), z))
                .filter(point -> spheres.stream()
                        .allMatch(sphere -> point.minus(body.pose().slid(sphere.centre(), z))
                                        .length()
                                >= CLEAR_MM + sphere.diameterMm() / 2))
                .toList();
        for (double apartMm = 45; apartMm > DIAMETER_MM / 2; apartMm -= 0.25) {
            List<Vec3> chosen = spaced(allowed, apartMm);
            if (chosen.size() == COUNT) {
                return chosen;
            }
        }
        throw Design.notThePhantom("its spheres leave no room for twelve background regions");
    }

    private static List<Vec3> spaced(List<Vec3> allowed, double apartMm) {
        List<Vec3> chosen = new ArrayList<>();
        for (Vec3 point : allowed) {
            if (chosen.size() < COUNT
                    && chosen.stream().allMatch(other -> other.minus(point).length() >= apartMm)) {
                chosen.add(point);
            }
        }
        return chosen;
    }
}
