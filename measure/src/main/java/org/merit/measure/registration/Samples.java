package org.merit.measure.registration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Points of one image with its values there. They lie off the voxel centres, so that no alignment of grids is favoured. */
final class Samples {
    /** Values above this, on a {@link Pyramid}'s scale, count as the body. */
    static final float BODY = 0.2f;

    /** The share of the air far from the body that is kept. */
    private static final double AIR_KEPT = 0.1;

    /** For each point x, y, z and the value. */
    private final float[] data;

    private final Vec3 centre;
    private final Vec3 spreadMm;

    private Samples(float[] data) {
        this.data = data;
        double[] sums = new double[6];
        double weights = 1e-9;
        for (int n = 0; n < count(); n++) {
            weights += value(n);
            for (int axis = 0; axis < 3; axis++) {
                double place = data[4 * n + axis];
                sums[axis] += value(n) * place;
                sums[3 + axis] += value(n) * place * place;
            }
        }
        centre = new Vec3(sums[0], sums[1], sums[2]).times(1 / weights);
        double[] spread = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            spread[axis] = Math.sqrt(Math.max(1, sums[3 + axis] / weights - centre.get(axis) * centre.get(axis)));
        }
        spreadMm = new Vec3(spread[0], spread[1], spread[2]);
    }

    /**
     * Points of an additive recurrence (Roberts' sequence), which covers the image evenly at any length.
     *
     * @param coarse the same image, blurred enough to show what is near the body
     */
    static Samples of(Volume image, Volume coarse, int count) {
        Grid grid = image.grid();
        List<Vec3> indices = new ArrayList<>();
        for (int n = 1; indices.size() < count; n++) {
            Vec3 index = new Vec3(
                    spread(n, 0.8566748838545029) * (grid.nx() - 1),
                    spread(n, 0.7338918566271260) * (grid.ny() - 1),
                    spread(n, 0.6287067210378087) * (grid.nz() - 1));
            Vec3 there = coarse.grid().indexOf(grid.position(index.x(), index.y(), index.z()));
            if (spread(n, 0.5385972572236101) < AIR_KEPT
                    || Interpolation.linearAt(coarse, there.x(), there.y(), there.z()) > BODY / 2) {
                indices.add(index);
            }
        }
        // In the order of memory, both images are read much faster.
        long[] order = new long[count];
        Arrays.setAll(
                order,
                n -> (long) grid.index(0, (int) indices.get(n).y(), (int)
                                        indices.get(n).z())
                                << 32
                        | n);
        Arrays.sort(order);
        float[] data = new float[4 * count];
        for (int n = 0; n < count; n++) {
            Vec3 index = indices.get((int) order[n]);
            Vec3 position = grid.position(index.x(), index.y(), index.z());
            data[4 * n] = (float) position.x();
            data[4 * n + 1] = (float) position.y();
            data[4 * n + 2] = (float) position.z();
            data[4 * n + 3] = Interpolation.linearAt(image, index.x(), index.y(), index.z());
        }
        return new Samples(data);
    }

    int count() {
        return data.length / 4;
    }

    float coordinate(int n, int axis) {
        return data[4 * n + axis];
    }

    float value(int n) {
        return data[4 * n + 3];
    }

    /** The mean position, weighted by value. */
    Vec3 centre() {
        return centre;
    }

    /** The weighted standard deviation of the positions along each axis. */
    Vec3 spreadMm() {
        return spreadMm;
    }

    /** The points on one side of the centre along an axis. */
    Samples half(int axis, boolean upper) {
        float[] kept = new float[data.length];
        int length = 0;
        for (int n = 0; n < count(); n++) {
            if ((coordinate(n, axis) > centre.get(axis)) == upper) {
                System.arraycopy(data, 4 * n, kept, length, 4);
                length += 4;
            }
        }
        return new Samples(Arrays.copyOf(kept, length));
    }

    /** About the root-mean-square distance between the places to which two motions take the body. */
    double distanceMm(Rigid first, Rigid second) {
        Rigid relative = first.then(second.inverse());
        Vec3 atCentre = relative.apply(centre).minus(centre);
        Vec3 x = relative.x().minus(Rigid.IDENTITY.x()).times(spreadMm.x());
        Vec3 y = relative.y().minus(Rigid.IDENTITY.y()).times(spreadMm.y());
        Vec3 z = relative.z().minus(Rigid.IDENTITY.z()).times(spreadMm.z());
        return Math.sqrt(atCentre.dot(atCentre) + x.dot(x) + y.dot(y) + z.dot(z));
    }

    private static double spread(int n, double step) {
        double turns = n * step;
        return turns - Math.floor(turns);
    }
}
