package org.merit.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * SUVpeak as PERCIST has it (Wahl et al., J Nucl Med 2009; 50:122S): the mean of a 1 ml sphere, placed where that mean
 * is highest. Each voxel is weighted by the volume that it shares with the sphere. The sphere is tried at every voxel
 * centre, then in steps of about 1 mm within the best voxels. Any part of it beyond the image is left out.
 */
final class PeakSphere {
    static final double RADIUS_MM = Math.cbrt(3000 / (4 * Math.PI));

    private static final int REFINED_VOXELS = 32;
    private static final int MOST_STEPS = 4;
    private static final int COLUMNS_ACROSS = 96;

    private final Vec3 spacingMm;
    private final int[] reach = new int[3];
    private final double[] centred;
    private final List<double[]> shifted = new ArrayList<>();

    PeakSphere(Vec3 spacingMm) {
        this.spacingMm = spacingMm;
        Arrays.setAll(reach, axis -> (int) Math.ceil(RADIUS_MM / spacingMm.get(axis)));
        centred = weights(Vec3.ZERO);
        for (double z : shiftsMm(spacingMm.z())) {
            for (double y : shiftsMm(spacingMm.y())) {
                for (double x : shiftsMm(spacingMm.x())) {
                    shifted.add(weights(new Vec3(x, y, z)));
                }
            }
        }
    }

    /** The highest mean with the centre in one of the marked voxels, or NaN if none is marked. */
    double highestMean(Volume image, boolean[] marked) {
        record Candidate(int voxel, double mean) {}
        return IntStream.range(0, marked.length)
                .filter(voxel -> marked[voxel])
                .mapToObj(voxel -> new Candidate(voxel, mean(image, voxel, centred)))
                .sorted(Comparator.comparingDouble(Candidate::mean).reversed())
                .limit(REFINED_VOXELS)
                .flatMapToDouble(best -> shifted.stream().mapToDouble(weights -> mean(image, best.voxel(), weights)))
                .max()
                .orElse(Double.NaN);
    }

    private double mean(Volume image, int voxel, double[] weights) {
        Grid grid = image.grid();
        int x = Voxels.coordinate(grid, voxel, 0);
        int y = Voxels.coordinate(grid, voxel, 1);
        int z = Voxels.coordinate(grid, voxel, 2);
        double sum = 0;
        double total = 0;
        for (int k = Math.max(-reach[2], -z); k <= Math.min(reach[2], grid.nz() - 1 - z); k++) {
            for (int j = Math.max(-reach[1], -y); j <= Math.min(reach[1], grid.ny() - 1 - y); j++) {
                for (int i = Math.max(-reach[0], -x); i <= Math.min(reach[0], grid.nx() - 1 - x); i++) {
                    double weight = weights[index(i, j, k)];
                    sum += weight * image.get(x + i, y + j, z + k);
                    total += weight;
                }
            }
        }
        return sum / total;
    }

    /** From one face of a voxel through its centre to the other face. */
    private static double[] shiftsMm(double spacingMm) {
        int steps = (int) Math.min(MOST_STEPS, Math.round(spacingMm / 2.2));
        return IntStream.rangeClosed(-steps, steps)
                .mapToDouble(step -> step * spacingMm / (2 * Math.max(1, steps)))
                .toArray();
    }

    /** Each voxel is cut into thin columns along z, whose overlap with the sphere is a chord. */
    private double[] weights(Vec3 centre) {
        double[] weights = new double[index(reach[0], reach[1], reach[2]) + 1];
        double[] xs = columnsMm(0, centre.x());
        double[] ys = columnsMm(1, centre.y());
        for (double y : ys) {
            for (double x : xs) {
                double squared = RADIUS_MM * RADIUS_MM
                        - (x - centre.x()) * (x - centre.x())
                        - (y - centre.y()) * (y - centre.y());
                if (squared > 0) {
                    addChord(
                            weights,
                            (int) Math.round(x / spacingMm.x()),
                            (int) Math.round(y / spacingMm.y()),
                            centre.z(),
                            Math.sqrt(squared));
                }
            }
        }
        return weights;
    }

    private double[] columnsMm(int axis, double centreMm) {
        double spacing = spacingMm.get(axis);
        double width = spacing / (2 * Math.ceil(spacing * COLUMNS_ACROSS / (4 * RADIUS_MM)));
        return IntStream.rangeClosed(
                        (int) Math.floor((centreMm - RADIUS_MM) / width), (int) ((centreMm + RADIUS_MM) / width))
                .mapToDouble(column -> (column + 0.5) * width)
                .toArray();
    }

    private void addChord(double[] weights, int i, int j, double middleMm, double halfMm) {
        for (int k = -reach[2]; k <= reach[2]; k++) {
            double length = Math.min(middleMm + halfMm, (k + 0.5) * spacingMm.z())
                    - Math.max(middleMm - halfMm, (k - 0.5) * spacingMm.z());
            if (length > 0) {
                weights[index(i, j, k)] += length;
            }
        }
    }

    private int index(int i, int j, int k) {
        return i + reach[0] + (2 * reach[0] + 1) * (j + reach[1] + (2 * reach[1] + 1) * (k + reach[2]));
    }
}
