package org.merit.measure.radiomics.shape;

import java.util.Arrays;
import java.util.List;
import org.merit.core.image.Vec3;

/**
 * The minimum volume enclosing ellipsoid, by Khachiyan's barycentric ascent with away steps (Todd and Yildirim,
 * Discrete Appl Math 2007; 155:1731). Points are lifted to (x, y, z, 1) and weighted until none has a leverage above 4;
 * the ellipsoid's matrix is then 3 times their covariance. Points that cannot touch it are dropped on the way (Harman
 * and Pronzato, Stat Probab Lett 2007; 77:90).
 */
final class EnclosingEllipsoid {
    /** The volume falls short of the true one by at most twice this share. IBSI asks for 0.001. */
    private static final double TOLERANCE = 1e-5;

    /** From this step on IBSI's tolerance is enough: a near-sphere has many points that almost touch. */
    private static final int PATIENCE = 2000;

    private static final double IBSI_TOLERANCE = 1e-3;

    private final double[] x;
    private final double[] y;
    private final double[] z;
    private final double[] weights;
    private final double[] leverages;
    /** The inverse of the lifted points' weighted second moments. */
    private final double[] inverse = new double[16];

    private int count;

    /** The first four points must span a volume. */
    static Solid around(List<Vec3> points) {
        EnclosingEllipsoid ellipsoid = new EnclosingEllipsoid(points);
        ellipsoid.ascend();
        Spread spread = new Spread();
        for (int p = 0; p < ellipsoid.count; p++) {
            spread.add(new Vec3(ellipsoid.x[p], ellipsoid.y[p], ellipsoid.z[p]), ellipsoid.weights[p]);
        }
        double[] semi = spread.axes().stream()
                .mapToDouble(axis -> Math.sqrt(3 * axis.variance()))
                .toArray();
        return Solid.ellipsoid(semi[0], semi[1], semi[2]);
    }

    /** With a quarter of the weight on each corner of a tetrahedron, a leverage is 4 times the squared barycentrics. */
    private EnclosingEllipsoid(List<Vec3> points) {
        count = points.size();
        x = points.stream().mapToDouble(Vec3::x).toArray();
        y = points.stream().mapToDouble(Vec3::y).toArray();
        z = points.stream().mapToDouble(Vec3::z).toArray();
        weights = new double[count];
        leverages = new double[count];
        Arrays.fill(weights, 0, 4, 0.25);
        for (int corner = 0; corner < 4; corner++) {
            Vec3 base = points.get((corner + 1) % 4);
            Vec3 normal = points.get((corner + 2) % 4)
                    .minus(base)
                    .cross(points.get((corner + 3) % 4).minus(base));
            Vec3 slope = normal.times(1 / normal.dot(points.get(corner).minus(base)));
            update(new double[] {slope.x(), slope.y(), slope.z(), -slope.dot(base)}, 4, 1);
        }
    }

    private void ascend() {
        for (int step = 0; ; step++) {
            int outermost = 0;
            int innermost = -1;
            double most = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int p = 0; p < count; p++) {
                if (leverages[p] > most) {
                    most = leverages[p];
                    outermost = p;
                }
                if (weights[p] > 0 && leverages[p] < least) {
                    least = leverages[p];
                    innermost = p;
                }
            }
            if (most <= 4 * (1 + (step < PATIENCE ? TOLERANCE : IBSI_TOLERANCE))) {
                return;
            }
            shift(most - 4 >= 4 - least ? outermost : innermost);
            if (step % 16 == 0) {
                dropInnerPoints();
            }
        }
    }

    /** Gives a point the weight that makes the determinant greatest, or none if that would be negative. */
    private void shift(int point) {
        double leverage = leverages[point];
        double best = (leverage - 4) / (3 * leverage);
        double added = Math.max(best, -weights[point]);
        double[] column = new double[4];
        for (int row = 0; row < 4; row++) {
            column[row] = inverse[4 * row] * x[point]
                    + inverse[4 * row + 1] * y[point]
                    + inverse[4 * row + 2] * z[point]
                    + inverse[4 * row + 3];
        }
        weights[point] += added;
        update(column, -added / (1 + added * leverage), 1 + added);
    }

    /** Adds a multiple of a column's square to the inverse (Sherman and Morrison), and divides the weights by a total. */
    private void update(double[] column, double multiple, double total) {
        for (int at = 0; at < 16; at++) {
            inverse[at] = total * (inverse[at] + multiple * column[at / 4] * column[at % 4]);
        }
        double a = column[0];
        double b = column[1];
        double c = column[2];
        double d = column[3];
        double share = 1 / total;
        for (int p = 0; p < count; p++) {
            double product = a * x[p] + b * y[p] + c * z[p] + d;
            leverages[p] = total * (leverages[p] + multiple * product * product);
            weights[p] *= share;
        }
    }

    private void dropInnerPoints() {
        double excess = 0;
        for (int p = 0; p < count; p++) {
            excess = Math.max(excess, leverages[p] - 4);
        }
        double bound = 4 * (1 + excess / 2 - Math.sqrt(excess * (3 + excess)) / 2);
        for (int p = count - 1; p >= 0; p--) {
            if (weights[p] == 0 && leverages[p] < bound) {
                count--;
                x[p] = x[count];
                y[p] = y[count];
                z[p] = z[count];
                weights[p] = weights[count];
                leverages[p] = leverages[count];
            }
        }
    }
}
