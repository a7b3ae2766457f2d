package org.merit.pet.scan;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.projector.Footprint;

/**
 * A convex outline of the body as seen along the axis, in the scanner's frame.
 *
 * @param reachMm how far the body reaches in evenly spaced directions, from +x towards +y
 */
public record BodyOutline(List<Double> reachMm) {
    private static final int DIRECTIONS = 32;

    public BodyOutline {
        reachMm = List.copyOf(reachMm);
        Require.between("The number of sides of the body's outline", reachMm.size(), 4, 360);
        reachMm.forEach(reach -> Require.between("The body's reach in mm", reach, -1e4, 1e4));
    }

    /** The outline around a footprint's columns. */
    public static BodyOutline around(Footprint body) {
        Grid box = body.box();
        double[] reach = new double[DIRECTIONS];
        for (int n = 0; n < DIRECTIONS; n++) {
            Vec3 direction = direction(n, DIRECTIONS);
            double far = -1e4;
            for (int j = 0; j < box.ny(); j++) {
                for (int i = 0; i < box.nx(); i++) {
                    if (body.contains(i, j)) {
                        far = Math.max(
                                far,
                                i * box.stepI().x() * direction.x()
                                        + j * box.stepJ().y() * direction.y());
                    }
                }
            }
            reach[n] = far + box.origin().dot(direction);
        }
        return new BodyOutline(Arrays.stream(reach).boxed().toList());
    }

    /** The outline with a margin around it. */
    public Footprint.Region widened(double marginMm) {
        List<Vec3> sides = IntStream.range(0, reachMm.size())
                .mapToObj(n -> direction(n, reachMm.size()))
                .toList();
        return (x, y) -> {
            for (int n = 0; n < sides.size(); n++) {
                if (x * sides.get(n).x() + y * sides.get(n).y() > reachMm.get(n) + marginMm) {
                    return false;
                }
            }
            return true;
        };
    }

    /** The body's greatest distance from the axis. */
    public double radiusMm() {
        return Collections.max(reachMm);
    }

    /** What is wrong with reconstructing only this far from the axis, if the body reaches further. */
    public Optional<String> beyond(double fovRadiusMm) {
        return fovRadiusMm >= radiusMm()
                ? Optional.empty()
                : Optional.of("The body reaches " + Numbers.plain(Math.ceil(radiusMm()))
                        + " mm from the axis, but fov_radius_mm is " + Numbers.plain(fovRadiusMm)
                        + ", so counts from outside end up inside it. Raise it, or leave it out.");
    }

    private static Vec3 direction(int n, int count) {
        return new Vec3(StrictMath.cos(2 * Math.PI * n / count), StrictMath.sin(2 * Math.PI * n / count), 0);
    }
}
