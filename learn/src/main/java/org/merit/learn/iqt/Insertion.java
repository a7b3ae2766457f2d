package org.merit.learn.iqt;

import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.image.Vec3;

/**
 * Adds a made-up lesion to both patches of a pair. It is a ball of 6 to 20 mm with a soft edge, placed so that the
 * centre voxel is in it. Its uptake is 1 to 10 times the greater of the body's median and the local
 * level. The low-dose patch's own noise is scaled up with the square root of the uptake.
 */
final class Insertion {
    private final double[][] positionsMm;
    private final int[] cube;
    private final double bodyLevel;
    private final UniformRandomProvider random;

    Insertion(int side, Vec3 voxelMm, double bodyLevel, UniformRandomProvider random) {
        positionsMm = new double[3][side * side * side];
        for (int axis = 0; axis < 3; axis++) {
            for (int n = 0; n < positionsMm[axis].length; n++) {
                positionsMm[axis][n] = Patches.along(n, axis, side) * voxelMm.get(axis);
            }
        }
        cube = Patches.offsets(3, side, side);
        this.bodyLevel = bodyLevel;
        this.random = random;
    }

    /** Changes the low-dose patch, and gives the full-dose centre voxel with the lesion. */
    float insert(float[] low, float[] full) {
        int middle = low.length / 2;
        double local = 0;
        for (int offset : cube) {
            local += full[middle + offset] / 27.0;
        }
        local = Math.max(local, 0.1 * bodyLevel);
        double radiusMm = logUniform(3, 10);
        double edgeMm = random.nextDouble(8, 14);
        double uptake = Math.max(local, bodyLevel) * logUniform(1, 10);
        Vec3 centre = inBall().times(radiusMm);
        double target = full[middle];
        for (int n = 0; n < low.length; n++) {
            double x = positionsMm[0][n] - centre.x();
            double y = positionsMm[1][n] - centre.y();
            double z = positionsMm[2][n] - centre.z();
            double depth = 0.5 + (radiusMm - Math.sqrt(x * x + y * y + z * z)) / edgeMm;
            if (depth > 0 && local > 0) {
                double added = uptake * (depth < 1 ? depth * depth * (3 - 2 * depth) : 1);
                low[n] = (float) (full[n] + added + (low[n] - full[n]) * Math.sqrt(1 + added / local));
                target += n == middle ? added : 0;
            }
        }
        return (float) target;
    }

    private double logUniform(double least, double most) {
        return least * StrictMath.pow(most / least, random.nextDouble());
    }

    private Vec3 inBall() {
        while (true) {
            Vec3 point = new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
            if (point.dot(point) <= 1) {
                return point;
            }
        }
    }
}
