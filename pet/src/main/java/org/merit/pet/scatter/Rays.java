package org.merit.pet.scatter;

import java.util.Arrays;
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

    /**
     * An activity as the rays see it.
     *
     * @param integral of the activity, times the chance that a 511 keV photon crosses the whole ray
     * @param nearMm the activity's mean distance from the point, less its standard deviation
     * @param farMm that mean plus the standard deviation
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Emission(Rays rays, float[] integral, float[] nearMm, float[] farMm) {}

    private final double stepMm;

    /** Each ray's first entry in {@link #cells}, and then the number of entries. */
    private final int[] starts;

    /** The cell at each step of each ray. */
    private int[] cells;

    Rays(Medium medium, Vec3 detector) {
        int count = medium.points().size();
        x = new float[count];
        y = new float[count];
        z = new float[count];
        lengthMm = new float[count];
        solidAngle = new float[count];
        path = new float[count];
        stepMm = medium.perCm().grid().stepI().x();
        starts = new int[count + 1];
        cells = new int[count];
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
        cells = Arrays.copyOf(cells, starts[count]);
    }

    private void march(Medium medium, int n, Vec3 start) {
        Grid grid = medium.perCm().grid();
        float[] perCm = medium.perCm().values();
        double i = (start.x() - grid.origin().x()) / stepMm + 0.5;
        double j = (start.y() - grid.origin().y()) / stepMm + 0.5;
        double k = (start.z() - grid.origin().z()) / stepMm + 0.5;
        double end = Math.min(
                Math.min(lengthMm[n] / stepMm, exit(i, x[n], grid.nx())),
                Math.min(exit(j, y[n], grid.ny()), exit(k, z[n], grid.nz())));
        int at = starts[n];
        if (at + end + 1 > cells.length) {
            cells = Arrays.copyOf(cells, 2 * (at + (int) end + 1));
        }
        double matter = 0;
        for (double t = 0.5; t < end - 1e-3; t++) {
            cells[at] = grid.index((int) (i + t * x[n]), (int) (j + t * y[n]), (int) (k + t * z[n]));
            matter += perCm[cells[at++]];
        }
        starts[n + 1] = at;
        path[n] = (float) (matter * stepMm / 10);
    }

    /** The activity has a value for each of the medium's cells. */
    Emission emission(float[] activity) {
        Emission seen = new Emission(this, new float[path.length], new float[path.length], new float[path.length]);
        for (int n = 0; n < path.length; n++) {
            double sum = 0;
            double first = 0;
            double second = 0;
            int at = starts[n];
            for (double t = 0.5, end = starts[n + 1] - at; t < end; t++) {
                double emitted = activity[cells[at++]];
                sum += emitted;
                first += emitted * t;
                second += emitted * t * t;
            }
            seen.integral[n] = (float) (sum * stepMm) * Compton.survival(path[n]);
            double mean = sum > 0 ? first / sum : 0;
            double spread = sum > 0 ? Math.sqrt(Math.max(0, second / sum - mean * mean)) : 0;
            seen.nearMm[n] = (float) ((mean - spread) * stepMm);
            seen.farMm[n] = (float) ((mean + spread) * stepMm);
        }
        return seen;
    }

    long bytes() {
        return 4L * (7L * path.length + cells.length);
    }

    /** The steps after which a ray leaves the cells along one axis. */
    private static double exit(double from, double direction, int size) {
        return ((direction > 0 ? size - from : from) - 1e-6) / Math.abs(direction);
    }
}
