package org.merit.pet.phantom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * The voxels that a shape fills, found by supersampling: at least 4 points a voxel and 40 a diameter along each axis.
 * The partial voxels are then adjusted, by about a part in a thousand, so that the fractions add up to the shape's volume.
 */
final class Footprint {
    private static final int POINTS_PER_VOXEL = 4;
    private static final int POINTS_PER_DIAMETER = 40;

    private final Shape shape;
    private final Volume fraction;
    private final List<Cell> cells = new ArrayList<>();

    /**
     * One voxel that the shape touches.
     *
     * @param index its place in the patient's volumes
     * @param centre the centre of the part that is filled
     */
    record Cell(int index, double fraction, Vec3 centre) {}

    /** The shape must lie within the grid. */
    Footprint(Shape shape, Vec3 centre, Grid grid) {
        this.shape = shape;
        int[] first = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            double middle = grid.indexOf(centre).get(axis);
            double reach = shape.reachMm() / grid.spacingMm(axis);
            first[axis] = (int) Math.round(middle - reach);
            size[axis] = (int) Math.round(middle + reach) - first[axis] + 1;
        }
        Grid block = grid.block(first[0], first[1], first[2], size[0], size[1], size[2]);
        List<Cell> sampled = new ArrayList<>();
        for (int k = 0; k < size[2]; k++) {
            for (int j = 0; j < size[1]; j++) {
                for (int i = 0; i < size[0]; i++) {
                    sampled.add(sample(
                            grid.index(first[0] + i, first[1] + j, first[2] + k),
                            block.position(i, j, k),
                            centre,
                            grid.spacingMm()));
                }
            }
        }
        fraction = Volume.zeros(block, Unit.FRACTION);
        settle(sampled);
    }

    List<Cell> cells() {
        return cells;
    }

    /** The mean over the shape of something known in each cell. */
    double mean(ToDoubleFunction<Cell> value) {
        return cells.stream()
                        .mapToDouble(cell -> cell.fraction() * value.applyAsDouble(cell))
                        .sum()
                / cells.stream().mapToDouble(Cell::fraction).sum();
    }

    /** Replaces the shape's share of each voxel, in the patient's own arrays, by a lesion with this uptake and attenuation. */
    Lesion insert(
            Patient patient, int number, Tissue organ, double suvMean, ToDoubleFunction<Cell> pattern, double perCm) {
        double scale = suvMean / mean(pattern);
        float[] activity = patient.activity().values();
        float[] attenuation = patient.attenuation().values();
        for (Cell cell : cells) {
            int at = cell.index();
            activity[at] = (float)
                    ((1 - cell.fraction()) * activity[at] + cell.fraction() * scale * pattern.applyAsDouble(cell));
            attenuation[at] = (float) ((1 - cell.fraction()) * attenuation[at] + cell.fraction() * perCm);
        }
        return label(patient, number, organ, suvMean, suvMax(suvMean, pattern));
    }

    /**
     * Adds uptake to what the patient has there, and leaves the attenuation, as counts added to a measured scan do. The
     * lesion's true SUVmean and SUVmax are those of the added uptake plus the mean of the tissue under it.
     */
    Lesion add(Patient patient, int number, Tissue organ, double addedSuv, ToDoubleFunction<Cell> pattern) {
        float[] activity = patient.activity().values();
        double under = mean(cell -> activity[cell.index()]);
        double scale = addedSuv / mean(pattern);
        cells.forEach(
                cell -> activity[cell.index()] += (float) (cell.fraction() * scale * pattern.applyAsDouble(cell)));
        return label(patient, number, organ, under + addedSuv, under + suvMax(addedSuv, pattern));
    }

    private double suvMax(double suvMean, ToDoubleFunction<Cell> pattern) {
        return Math.max(
                suvMean,
                suvMean
                        / mean(pattern)
                        * cells.stream().mapToDouble(pattern).max().orElseThrow());
    }

    private Lesion label(Patient patient, int number, Tissue organ, double suvMean, double suvMax) {
        Vec3 centre = new Vec3(middle(0), middle(1), middle(2));
        Lesion lesion = new Lesion(number, organ.text(), fraction, centre, shape.volumeMl(), suvMean, suvMax);
        // A lesion too small to fill half of any voxel still gets a label.
        double labelled =
                Math.min(0.5, cells.stream().mapToDouble(Cell::fraction).max().orElseThrow());
        for (Cell cell : cells) {
            if (cell.fraction() >= labelled) {
                patient.labels().values()[cell.index()] = lesion.label();
            }
        }
        return lesion;
    }

    /** Rounded to a nanometre, so that a sphere at 0 is reported at 0. */
    private double middle(int axis) {
        return Math.round(1e6 * mean(cell -> cell.centre().get(axis))) / 1e6;
    }

    private Cell sample(int index, Vec3 voxel, Vec3 centre, Vec3 spacing) {
        Vec3 offset = voxel.minus(centre);
        if (offset.length() > shape.reachMm() + spacing.length() / 2) {
            return new Cell(index, 0, voxel);
        }
        double widest = Math.max(spacing.x(), Math.max(spacing.y(), spacing.z()));
        int points = Math.max(POINTS_PER_VOXEL, (int) Math.ceil(POINTS_PER_DIAMETER * widest / shape.diameterMm()));
        int inside = 0;
        Vec3 sum = Vec3.ZERO;
        for (int c = 0; c < points; c++) {
            for (int b = 0; b < points; b++) {
                for (int a = 0; a < points; a++) {
                    Vec3 point = offset.plus(new Vec3(
                            along(a, points) * spacing.x(),
                            along(b, points) * spacing.y(),
                            along(c, points) * spacing.z()));
                    if (shape.contains(point)) {
                        inside++;
                        sum = sum.plus(point);
                    }
                }
            }
        }
        return new Cell(
                index, inside / ((double) points * points * points), centre.plus(sum.times(1.0 / Math.max(1, inside))));
    }

    private static double along(int point, int points) {
        return (point + 0.5) / points - 0.5;
    }

    /** Adds a multiple of f (1 - f) to each fraction f, which leaves full and empty voxels as they are. */
    private void settle(List<Cell> sampled) {
        double missing = shape.volumeMl() / fraction.grid().voxelMl()
                - sampled.stream().mapToDouble(Cell::fraction).sum();
        double multiple = missing
                / sampled.stream()
                        .mapToDouble(cell -> cell.fraction() * (1 - cell.fraction()))
                        .sum();
        for (int n = 0; n < sampled.size(); n++) {
            Cell cell = sampled.get(n);
            if (cell.fraction() > 0) {
                double share = cell.fraction() * (1 + multiple * (1 - cell.fraction()));
                fraction.values()[n] = (float) share;
                cells.add(new Cell(cell.index(), share, cell.centre()));
            }
        }
    }
}
