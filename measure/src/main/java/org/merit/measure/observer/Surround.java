package org.merit.measure.observer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.core.InputException;
import org.merit.core.image.Vec3;

/**
 * The background and the noise around a place. The outer shell of the window is split into cells by direction. The
 * background is the upper quartile of their means, so that the rim of a warm organ does not stand out against what
 * lies beyond it. The noise is the median of their SDs, which the few cells across a border do not move.
 */
final class Surround {
    private static final double INNER_RADIUS = 0.7;

    private final int[][] cells;

    Surround(Window window) {
        Map<Integer, List<Integer>> byDirection = new TreeMap<>();
        Vec3 spacing = window.spacingMm();
        for (int v = 0; v < window.voxels(); v++) {
            Vec3 mm = window.offsetMm(v, Vec3.ZERO);
            Vec3 unit = new Vec3(
                    2 * mm.x() / (window.nx() * spacing.x()),
                    2 * mm.y() / (window.ny() * spacing.y()),
                    window.solid() ? 2 * mm.z() / (window.nz() * spacing.z()) : 0);
            double r = unit.length();
            if (r >= INNER_RADIUS && r <= 1.05) {
                int direction = 0;
                for (int axis = 0; axis < 3; axis++) {
                    direction = 3 * direction + (int) Math.round(1.3 * unit.get(axis) / r);
                }
                byDirection.computeIfAbsent(direction, key -> new ArrayList<>()).add(v);
            }
        }
        cells = byDirection.values().stream()
                .filter(cell -> cell.size() > 1)
                .map(cell -> cell.stream().mapToInt(v -> v).toArray())
                .toArray(int[][]::new);
        if (cells.length < 4) {
            throw new InputException("A region of " + window.describe()
                    + " is too small for a local background. Raise region_mm, or set background to mean.");
        }
    }

    /** The background, then the noise. Voxels beyond the image, which are NaN, do not count. */
    double[] measure(double[] region) {
        double[] means = new double[cells.length];
        double[] variances = new double[cells.length];
        int used = 0;
        for (int[] cell : cells) {
            double origin = 0;
            double sum = 0;
            double squares = 0;
            int n = 0;
            for (int v : cell) {
                if (!Double.isNaN(region[v])) {
                    origin = n++ == 0 ? region[v] : origin;
                    sum += region[v] - origin;
                    squares += (region[v] - origin) * (region[v] - origin);
                }
            }
            if (n > 1) {
                means[used] = origin + sum / n;
                variances[used++] = Math.max(0, squares - sum * sum / n) / (n - 1);
            }
        }
        if (used == 0) {
            return new double[] {Region.mean(region), 0};
        }
        return new double[] {
            Algebra.quantile(Arrays.copyOf(means, used), 0.75),
            Math.sqrt(Algebra.quantile(Arrays.copyOf(variances, used), 0.5))
        };
    }
}
