package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.image.Vec3;

/**
 * The outline of a lesion about its centre. In direction u its radius is {@code r (1 + a f(u))}, where f is a sum of
 * Legendre polynomials of degree 2 to 5 about random axes, with mean 0 and greatest magnitude 1, a is half the
 * irregularity, and r gives the volume asked for.
 */
final class Shape {
    private static final int[] DEGREES = {2, 2, 3, 3, 4, 4, 5, 5};
    private static final List<Vec3> DIRECTIONS = evenDirections(2000);

    /** The true extreme of f lies between the directions that are tried, and exceeds theirs by less than this factor. */
    private static final double OVERSHOOT = 1.02;

    private final double diameterMm;
    private final double irregularity;
    private final List<Vec3> axes;
    private final double[] weights;
    private final double radiusMm;

    private Shape(double diameterMm, double irregularity, List<Vec3> axes, double[] weights) {
        this.diameterMm = diameterMm;
        this.irregularity = irregularity;
        this.axes = axes;
        this.weights = weights;
        double cubes = 0;
        for (Vec3 direction : DIRECTIONS) {
            double radius = 1 + bulge(direction, axes, weights);
            cubes += radius * radius * radius;
        }
        this.radiusMm = diameterMm / 2 / StrictMath.cbrt(cubes / DIRECTIONS.size());
    }

    static Shape sphere(double diameterMm) {
        return new Shape(diameterMm, 0, List.of(), new double[0]);
    }

    static Shape random(double diameterMm, double irregularity, UniformRandomProvider random) {
        List<Vec3> axes =
                Arrays.stream(DEGREES).mapToObj(degree -> direction(random)).toList();
        double[] raw = Arrays.stream(DEGREES)
                .mapToDouble(degree -> (2 * random.nextDouble() - 1) / degree)
                .toArray();
        double extreme = DIRECTIONS.stream()
                .mapToDouble(direction -> Math.abs(bulge(direction, axes, raw)))
                .max()
                .orElseThrow();
        double scale = irregularity / 2 / (OVERSHOOT * extreme);
        return new Shape(
                diameterMm,
                irregularity,
                axes,
                Arrays.stream(raw).map(weight -> weight * scale).toArray());
    }

    /** The radius of a ball that holds every shape of this diameter and irregularity. */
    static double reachMm(double diameterMm, double irregularity) {
        return diameterMm / 2 * (1 + irregularity / 2);
    }

    static Vec3 direction(UniformRandomProvider random) {
        return onSphere(2 * random.nextDouble() - 1, 2 * Math.PI * random.nextDouble());
    }

    double diameterMm() {
        return diameterMm;
    }

    double volumeMl() {
        return Math.PI * diameterMm * diameterMm * diameterMm / 6000;
    }

    double reachMm() {
        return reachMm(diameterMm, irregularity);
    }

    boolean contains(Vec3 offset) {
        double distance = offset.length();
        if (distance <= radiusMm * (1 - irregularity / 2)) {
            return true;
        }
        return distance <= reachMm() && distance <= radiusMm * (1 + bulge(offset.times(1 / distance), axes, weights));
    }

    private static double bulge(Vec3 direction, List<Vec3> axes, double[] weights) {
        double sum = 0;
        for (int n = 0; n < weights.length; n++) {
            sum += weights[n] * legendre(DEGREES[n], direction.dot(axes.get(n)));
        }
        return sum;
    }

    private static double legendre(int degree, double x) {
        double square = x * x;
        return switch (degree) {
            case 2 -> (3 * square - 1) / 2;
            case 3 -> (5 * square - 3) * x / 2;
            case 4 -> ((35 * square - 30) * square + 3) / 8;
            default -> ((63 * square - 70) * square + 15) * x / 8;
        };
    }

    /** A Fibonacci lattice: each direction stands for the same solid angle. */
    private static List<Vec3> evenDirections(int count) {
        double goldenAngle = Math.PI * (3 - Math.sqrt(5));
        return IntStream.range(0, count)
                .mapToObj(n -> onSphere((2 * n + 1.0) / count - 1, n * goldenAngle))
                .toList();
    }

    private static Vec3 onSphere(double z, double angle) {
        double across = Math.sqrt(1 - z * z);
        return new Vec3(across * StrictMath.cos(angle), across * StrictMath.sin(angle), z);
    }
}
