package org.merit.pet.scatter;

import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** The rays from every point of a medium to one detector. Arrays have an entry for each point. */
final class Rays {
    // The direction towards the detector.
    final float[] x;
    final float[] y;
    final float[] z;

    final float[] lengthMm;

    /** The solid angle of a square millimetre of the detector's face. */
    final float[] solidAngle;

    /** The integral of attenuation at 511 keV. */
    final float[] path;

    /** The integral of activity, times the chance that a 511 keV photon crosses the whole ray. */
    final float[] emission;

    // The activity's mean distance from the point, less and plus its standard deviation.
    final float[] nearMm;
    final float[] farMm;

    Rays(Medium medium, Vec3 detector) {
        int count = medium.points().size();
        x = new float[count];
        y = new float[count];
        z = new float[count];
        lengthMm = new float[count];
        solidAngle = new float[count];
        path = new float[count];
        emission = new float[count];
        nearMm = new float[count];
        farMm = new float[count];
        Vec3 normal = new Vec3(detector.x(), detector.y(), 0)
                .times(1 / medium.layout().radiusMm());
        for (int n = 0; n < count; n++) {
            Vec3 start = medium.points().get(n).position();
            double length = detector.minus(start).length();
            Vec3 direction = detector.minus(start).times(1 / length);
            x[n] = (float) direction.x();
            y[n] = (float) direction.y();
            z[n] = (float) direction.z();
            lengthMm[n] = (float) length;
            solidAngle[n] = (float) (direction.dot(normal) / (length * length));
            march(medium, n, start);
        }
    }

    private void march(Medium medium, int n, Vec3 start) {
        Grid grid = medium.perCm().grid();
        float[] perCm = medium.perCm().values();
        float[] activity = medium.activity().values();
        double stepMm = grid.stepI().x();
        double i = (start.x() - grid.origin().x()) / stepMm + 0.5;
        double j = (start.y() - grid.origin().y()) / stepMm + 0.5;
        double k = (start.z() - grid.origin().z()) / stepMm + 0.5;
        double end = Math.min(
                Math.min(lengthMm[n] / stepMm, exit(i, x[n], grid.nx())),
                Math.min(exit(j, y[n], grid.ny()), exit(k, z[n], grid.nz())));
        double matter = 0;
        double sum = 0;
        double first = 0;
        double second = 0;
        for (double t = 0.5; t < end - 1e-3; t++) {
            int cell = grid.index((int) (i + t * x[n]), (int) (j + t * y[n]), (int) (k + t * z[n]));
            matter += perCm[cell];
            sum += activity[cell];
            first += activity[cell] * t;
            second += activity[cell] * t * t;
        }
        path[n] = (float) (matter * stepMm / 10);
        emission[n] = (float) (sum * stepMm) * Compton.survival(path[n]);
        double mean = sum > 0 ? first / sum : 0;
        double spread = sum > 0 ? Math.sqrt(Math.max(0, second / sum - mean * mean)) : 0;
        nearMm[n] = (float) ((mean - spread) * stepMm);
        farMm[n] = (float) ((mean + spread) * stepMm);
    }

    /** The steps after which a ray leaves the cells along one axis. */
    private static double exit(double from, double direction, int size) {
        return ((direction > 0 ? size - from : from) - 1e-6) / Math.abs(direction);
    }
}
