package org.merit.io.image;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** Turns NIfTI's two ways of placing voxels in RAS into a grid in LPS, and back. */
final class NiftiGeometry {
    private NiftiGeometry() {}

    /** The sform if it is set, else the qform, else the spacing alone. */
    static Grid grid(NiftiHeader header, Consumer<String> warnings) {
        if (!header.hasSform()) {
            if (!header.hasQform()) {
                warnings.accept(
                        "The file has no orientation, so its axes are taken to run to the right, the front and the head.");
            }
            return place(header, qform(header));
        }
        Grid grid = place(
                header, IntStream.range(0, 4).mapToObj(header::sformColumn).toList());
        if (header.hasQform() && !agrees(header, grid)) {
            warnings.accept("The file's sform and qform disagree. Merit uses the sform; other programs may not.");
        }
        return grid;
    }

    /** From RAS to LPS, or back. */
    static Vec3 flip(Vec3 point) {
        return new Vec3(0 - point.x(), 0 - point.y(), point.z());
    }

    /** NIfTI's qfac: 1 for right-handed axes, and -1 for left-handed ones. */
    static double handedness(Grid grid) {
        return Math.signum(grid.stepI().cross(grid.stepJ()).dot(grid.stepK()));
    }

    /** The grid's rotation as (a, b, c, d) with a at least 0, worked out from its largest entry for accuracy. */
    static double[] quaternion(Grid grid) {
        Vec3 i = flip(grid.stepI()).times(1 / grid.spacingMm(0));
        Vec3 j = flip(grid.stepJ()).times(1 / grid.spacingMm(1));
        Vec3 k = flip(grid.stepK()).times(handedness(grid) / grid.spacingMm(2));
        // Entry (m, n) is 4 q[m] q[n].
        double[][] products = {
            {1 + i.x() + j.y() + k.z(), j.z() - k.y(), k.x() - i.z(), i.y() - j.x()},
            {j.z() - k.y(), 1 + i.x() - j.y() - k.z(), j.x() + i.y(), k.x() + i.z()},
            {k.x() - i.z(), j.x() + i.y(), 1 - i.x() + j.y() - k.z(), k.y() + j.z()},
            {i.y() - j.x(), k.x() + i.z(), k.y() + j.z(), 1 - i.x() - j.y() + k.z()}
        };
        int best = 0;
        for (int n = 1; n < 4; n++) {
            best = products[n][n] > products[best][best] ? n : best;
        }
        double scale = (products[best][0] < 0 ? -0.5 : 0.5) / Math.sqrt(products[best][best]);
        return Arrays.stream(products[best]).map(product -> product * scale).toArray();
    }

    /** The limit is loose because a float32 quaternion holds a direction to about 0.001 only. */
    private static boolean agrees(NiftiHeader header, Grid sform) {
        List<Vec3> columns = qform(header);
        return IntStream.range(0, 4).allMatch(n -> {
            Vec3 expected = n < 3 ? sform.step(n) : sform.origin();
            return flip(columns.get(n))
                            .times(header.mmPerUnit())
                            .minus(expected)
                            .length()
                    < 0.01 * sform.spacingMm(n % 3);
        });
    }

    /** The three steps and the origin, in RAS. */
    private static List<Vec3> qform(NiftiHeader header) {
        double[] q = IntStream.range(0, 6)
                .mapToDouble(n -> header.hasQform() ? header.qform(n) : 0)
                .toArray();
        Vec3 v = new Vec3(q[0], q[1], q[2]);
        // As in the NIfTI library: what rounding leaves of a half turn's first entry counts as 0.
        double a = 1 - v.dot(v) < 1e-7 ? 0 : Math.sqrt(1 - v.dot(v));
        v = a == 0 ? v.times(1 / v.length()) : v;
        List<Vec3> columns = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            Vec3 unit = new Vec3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
            Vec3 turned = unit.plus(v.cross(v.cross(unit).plus(unit.times(a))).times(2));
            double spacing =
                    header.pixdim(axis + 1) == 0 && header.dimension(axis) == 1 ? 1 : Math.abs(header.pixdim(axis + 1));
            columns.add(turned.times(axis == 2 && header.hasQform() && header.pixdim(0) < 0 ? -spacing : spacing));
        }
        columns.add(new Vec3(q[3], q[4], q[5]));
        return columns;
    }

    private static Grid place(NiftiHeader header, List<Vec3> ras) {
        List<Vec3> lps = ras.stream()
                .map(column -> flip(column).times(header.mmPerUnit()))
                .toList();
        return new Grid(
                header.dimension(0),
                header.dimension(1),
                header.dimension(2),
                lps.get(3),
                lps.get(0),
                lps.get(1),
                lps.get(2));
    }
}
