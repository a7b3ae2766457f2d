package org.merit.pet.motion;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;

/**
 * The motion of a body with lungs. It is full from the diaphragm's dome through the liver, and fades smoothly to nothing
 * at the lungs' apex, in the pelvis and in the body wall. The forward motion grows from the lungs' back to their front.
 */
record ChestField(double leftMm, double rightMm, double frontMm, double backMm, double domeMm, double apexMm)
        implements Field {
    private static final double FULL_BELOW_DOME_MM = 120;
    private static final double STILL_BELOW_DOME_MM = 380;

    /** From dome to apex, for lungs that the phantom cuts off. */
    private static final double USUAL_LUNG_MM = 190;

    /** With a shorter fade, the deepest breath would squeeze tissue too far. */
    private static final double SHORTEST_LUNG_MM = 120;

    /** Less than this in a column is a stray label or the lung's very edge. */
    private static final double LEAST_COLUMN_MM = 10;

    private static final double LEAST_LUNG_ML = 50;

    /** The fade into the body wall, in units of the lungs' half-width. */
    private static final double WALL_FROM = 0.9;

    private static final double WALL_TO = 1.15;

    private record Column(double xMm, double yMm, double floorMm, double topMm, int voxels) {}

    /** Empty for a patient without lungs. Lesions in the lungs count as lung, so a twin moves as its patient does. */
    static Optional<Field> of(Patient patient) {
        Grid grid = patient.labels().grid();
        List<Column> lungs = columns(patient);
        if (lungs.stream().mapToInt(Column::voxels).sum() * grid.voxelMl() < LEAST_LUNG_ML) {
            return Optional.empty();
        }
        DoubleSummaryStatistics x = span(lungs, Column::xMm);
        DoubleSummaryStatistics y = span(lungs, Column::yMm);
        // The highest floors lie on the heart and the great vessels, and the next on the domes.
        double dome = lungs.stream().mapToDouble(Column::floorMm).sorted().toArray()[2 * lungs.size() / 3];
        double top = span(lungs, Column::topMm).getMax();
        boolean cut = top > grid.position(0, 0, grid.nz() - 1.5).z();
        Vec3 half = grid.spacingMm().times(0.5);
        return Optional.of(new ChestField(
                x.getMax() + half.x(),
                x.getMin() - half.x(),
                y.getMin() - half.y(),
                y.getMax() + half.y(),
                dome,
                Math.max(top, dome + (cut ? USUAL_LUNG_MM : SHORTEST_LUNG_MM))));
    }

    @Override
    public double atHeight(double zMm) {
        return rise(zMm, apexMm, domeMm) * rise(zMm, domeMm - STILL_BELOW_DOME_MM, domeMm - FULL_BELOW_DOME_MM);
    }

    @Override
    public double inColumn(double xMm, double yMm) {
        double x = Math.abs(2 * xMm - leftMm - rightMm) / (leftMm - rightMm);
        double y = Math.abs(2 * yMm - frontMm - backMm) / (backMm - frontMm);
        return rise(StrictMath.cbrt(x * x * x + y * y * y), WALL_TO, WALL_FROM);
    }

    @Override
    public double towardsFront(double yMm) {
        return rise(yMm, backMm, Math.min(frontMm, backMm - SHORTEST_LUNG_MM));
    }

    /** A smooth step from 0 at one place to 1 at another. */
    private static double rise(double at, double none, double full) {
        double t = Math.max(0, Math.min(1, (at - none) / (full - none)));
        return t * t * (3 - 2 * t);
    }

    private static DoubleSummaryStatistics span(List<Column> columns, ToDoubleFunction<Column> value) {
        return columns.stream().mapToDouble(value).summaryStatistics();
    }

    private static List<Column> columns(Patient patient) {
        Grid grid = patient.labels().grid();
        int plane = grid.nx() * grid.ny();
        int[] floor = new int[plane];
        int[] top = new int[plane];
        int[] count = new int[plane];
        float[] labels = patient.labels().values();
        for (int k = 0; k < grid.nz(); k++) {
            for (int c = 0; c < plane; c++) {
                int label = (int) labels[k * plane + c];
                boolean onLung = count[c] > 0 && top[c] == k - 1;
                if (label == Tissue.LUNG.label() || (onLung && label > Lesion.LABEL_OFFSET)) {
                    floor[c] = count[c]++ == 0 ? k : floor[c];
                    top[c] = k;
                }
            }
        }
        return IntStream.range(0, plane)
                .filter(c -> count[c] * grid.spacingMm(2) >= LEAST_COLUMN_MM)
                .mapToObj(c -> {
                    int j = c / grid.nx();
                    Vec3 at = grid.position(c % grid.nx(), j, floor[c]);
                    return new Column(
                            at.x(), at.y(), at.z(), grid.position(0, 0, top[c]).z(), count[c]);
                })
                .toList();
    }
}
