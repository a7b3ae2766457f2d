package org.merit.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Voxels;

/**
 * SUVpeak as PERCIST has it (Wahl et al., J Nucl Med 2009; 50:122S): the mean of a 1 ml sphere, placed where that mean
 * is highest. Each voxel is weighted by the volume that it shares with the sphere. The sphere is tried at every voxel
 * centre, then in steps of about 1 mm within the best voxels. Any part of it beyond the image is left out, so in a 2D
 * image it is a disc. A large region of fine voxels is first screened in cells of up to 3 mm.
 */
final class PeakSphere {
    static final double RADIUS_MM = Math.cbrt(3000 / (4 * Math.PI));

    private static final int REFINED_VOXELS = 32;
    private static final int MOST_STEPS = 4;
    private static final int COLUMNS_ACROSS = 96;

    private static final int SCREENED_FROM_VOXELS = 50_000;
    private static final double CELL_MM = 3;
    private static final int LEAST_CELLS_KEPT = 256;
    /** With voxels so small that the sphere's box holds more, as in microscopy, there is no peak. */
    private static final double MOST_WEIGHTS = 4e6;

    /** The weights take longer to make than to use, and a trial asks for the same few for each of its lesions. */
    private static final Map<Size, PeakSphere> MADE = new ConcurrentHashMap<>();

    private static final int MOST_KEPT = 8;

    private record Size(Vec3 spacingMm, List<Integer> reach) {}

    private final Vec3 spacingMm;
    private final int[] reach;
    private final double[] centred;
    private final List<double[]> shifted = new ArrayList<>();

    /** The sphere for an image and its blocks. */
    static PeakSphere of(Grid image) {
        Vec3 spacingMm = image.spacingMm();
        List<Integer> reach = IntStream.range(0, 3)
                .mapToObj(axis -> (int) Math.min(image.size(axis) - 1, Math.ceil(RADIUS_MM / spacingMm.get(axis))))
                .toList();
        if (MADE.size() > MOST_KEPT) {
            MADE.clear();
        }
        return MADE.computeIfAbsent(new Size(spacingMm, reach), PeakSphere::new);
    }

    private PeakSphere(Size size) {
        spacingMm = size.spacingMm();
        reach = size.reach().stream().mapToInt(Integer::intValue).toArray();
        if (Arrays.stream(reach).mapToDouble(r -> 2.0 * r + 1).reduce(1, (a, b) -> a * b) > MOST_WEIGHTS
                || Math.min(spacingMm.x(), spacingMm.y()) < 0.005) {
            centred = new double[0];
            return;
        }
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
        if (centred.length == 0) {
            return Double.NaN;
        }
        int[] voxels = Voxels.marked(marked).toArray();
        return Arrays.stream(best(
                        image, voxels.length > SCREENED_FROM_VOXELS ? screened(image, voxels) : voxels, REFINED_VOXELS))
                .mapToObj(voxel -> shifted.stream().mapToDouble(weights -> mean(image, voxel, weights)))
                .flatMapToDouble(means -> means.filter(Double::isFinite))
                .max()
                .orElse(Double.NaN);
    }

    /** The voxels whose centred spheres have the highest means, the first of equals. */
    private int[] best(Volume image, int[] voxels, int count) {
        record Candidate(int voxel, double mean) {}
        PriorityQueue<Candidate> kept = new PriorityQueue<>(
                Comparator.comparingDouble(Candidate::mean).thenComparingInt(candidate -> -candidate.voxel()));
        for (int voxel : voxels) {
            double mean = mean(image, voxel, centred);
            if (kept.size() < count
                    ? Double.isFinite(mean)
                    : mean > kept.element().mean()) {
                kept.add(new Candidate(voxel, mean));
            }
            if (kept.size() > count) {
                kept.remove();
            }
        }
        return kept.stream().mapToInt(Candidate::voxel).toArray();
    }

    /** The mean changes little within a cell, so its hottest voxel speaks for it, and the best 2% of cells are kept. */
    private int[] screened(Volume image, int[] voxels) {
        Grid grid = image.grid();
        int[] side = new int[3];
        Arrays.setAll(side, axis -> (int) Math.max(1, CELL_MM / spacingMm.get(axis) + 1e-3));
        int[] cells = new int[3];
        Arrays.setAll(cells, axis -> grid.size(axis) / side[axis] + 1);
        IntUnaryOperator cellOf = voxel -> Voxels.coordinate(grid, voxel, 0) / side[0]
                + cells[0]
                        * (Voxels.coordinate(grid, voxel, 1) / side[1]
                                + cells[1] * (Voxels.coordinate(grid, voxel, 2) / side[2]));
        int[] hottest = new int[cells[0] * cells[1] * cells[2]];
        Arrays.fill(hottest, -1);
        for (int voxel : voxels) {
            int cell = cellOf.applyAsInt(voxel);
            if (hottest[cell] < 0 || image.values()[voxel] > image.values()[hottest[cell]]) {
                hottest[cell] = voxel;
            }
        }
        int[] speakers = Arrays.stream(hottest).filter(voxel -> voxel >= 0).toArray();
        BitSet kept = new BitSet();
        Arrays.stream(best(image, speakers, Math.max(LEAST_CELLS_KEPT, speakers.length / 50)))
                .map(cellOf)
                .forEach(kept::set);
        return Arrays.stream(voxels)
                .filter(voxel -> kept.get(cellOf.applyAsInt(voxel)))
                .toArray();
    }

    private double mean(Volume image, int voxel, double[] weights) {
        Grid grid = image.grid();
        int x = Voxels.coordinate(grid, voxel, 0);
        int y = Voxels.coordinate(grid, voxel, 1);
        int z = Voxels.coordinate(grid, voxel, 2);
        float[] values = image.values();
        int from = Math.max(-reach[0], -x);
        int to = Math.min(reach[0], grid.nx() - 1 - x);
        double sum = 0;
        double total = 0;
        for (int k = Math.max(-reach[2], -z); k <= Math.min(reach[2], grid.nz() - 1 - z); k++) {
            for (int j = Math.max(-reach[1], -y); j <= Math.min(reach[1], grid.ny() - 1 - y); j++) {
                int weightRow = index(0, j, k);
                int valueRow = grid.index(x, y + j, z + k);
                for (int i = from; i <= to; i++) {
                    double weight = weights[weightRow + i];
                    if (weight > 0) {
                        sum += weight * values[valueRow + i];
                        total += weight;
                    }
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
        if (Math.abs(i) > reach[0] || Math.abs(j) > reach[1]) {
            return;
        }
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
