package org.merit.measure.observer;

import java.util.ArrayList;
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

    /** The background, then the noise. */
    double[] measure(double[] region) {
        double[] means = new double[cells.length];
        double[] variances = new double[cells.length];
        for (int c = 0; c < cells.length; c++) {
            double origin = region[cells[c][0]];
            double sum = 0;
            double squares = 0;
            for (int v : cells[c]) {
                sum += region[v] - origin;
                squares += (region[v] - origin) * (region[v] - origin);
            }
            int n = cells[c].length;
            means[c] = origin + sum / n;
            variances[c] = Math.max(0, squares - sum * sum / n) / (n - 1);
        }
        return new double[] {Algebra.quantile(means, 0.75), Math.sqrt(Algebra.quantile(variances, 0.5))};
    }
}
