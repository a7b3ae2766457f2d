package org.merit.measure.radiomics.texture;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import org.merit.measure.radiomics.texture.NaiveMatrices.Cell;

/** The features of a matrix that is not empty, by the formulas of the IBSI reference manual, term by term. */
final class NaiveFeatures {
    private final Map<Cell, Double> matrix;
    private final double total;

    NaiveFeatures(Map<Cell, Double> matrix) {
        this.matrix = matrix;
        total = matrix.values().stream().mapToDouble(count -> count).sum();
    }

    double[] cooccurrence(double levels) {
        double mu = mean((i, j) -> i);
        double variance = variance((i, j) -> i);
        Map<Integer, Double> rows = marginal((i, j) -> i);
        double hxy = entropy(cells());
        double hxy1 = mean((i, j) -> -log2(rows.get((int) i) * rows.get((int) j)));
        double hxy2 = 0;
        for (double p : rows.values()) {
            for (double q : rows.values()) {
                hxy2 -= p * q * log2(p * q);
            }
        }
        return new double[] {
            cells().values().stream().mapToDouble(p -> p).max().orElseThrow(),
            mu,
            variance,
            hxy,
            mean((i, j) -> Math.abs(i - j)),
            variance((i, j) -> Math.abs(i - j)),
            entropy(marginal((i, j) -> Math.abs(i - j))),
            mean(Double::sum),
            variance(Double::sum),
            entropy(marginal(Integer::sum)),
            energy(cells()),
            mean((i, j) -> Math.pow(i - j, 2)),
            mean((i, j) -> Math.abs(i - j)),
            mean((i, j) -> 1 / (1 + Math.abs(i - j))),
            mean((i, j) -> 1 / (1 + Math.abs(i - j) / levels)),
            mean((i, j) -> 1 / (1 + Math.pow(i - j, 2))),
            mean((i, j) -> 1 / (1 + Math.pow((i - j) / levels, 2))),
            mean((i, j) -> j > i ? 2 / Math.pow(i - j, 2) : 0),
            mean((i, j) -> (i - mu) * (j - mu)) / variance,
            mean((i, j) -> i * j),
            mean((i, j) -> Math.pow(i + j - 2 * mu, 2)),
            mean((i, j) -> Math.pow(i + j - 2 * mu, 3)),
            mean((i, j) -> Math.pow(i + j - 2 * mu, 4)),
            (hxy - hxy1) / entropy(rows),
            Math.sqrt(Math.max(0, 1 - Math.exp(-2 * (hxy2 - hxy))))
        };
    }

    double[] emphases(int visits) {
        return new double[] {
            mean((i, j) -> 1 / j / j),
            mean((i, j) -> j * j),
            mean((i, j) -> 1 / i / i),
            mean((i, j) -> i * i),
            mean((i, j) -> 1 / i / i / j / j),
            mean((i, j) -> i * i / j / j),
            mean((i, j) -> j * j / i / i),
            mean((i, j) -> i * i * j * j),
            energy(marginal((i, j) -> i)) * total,
            energy(marginal((i, j) -> i)),
            energy(marginal((i, j) -> j)) * total,
            energy(marginal((i, j) -> j)),
            total / visits,
            variance((i, j) -> i),
            variance((i, j) -> j),
            entropy(cells()),
            energy(cells())
        };
    }

    double[] toneDifferences() {
        int[] levels = matrix.keySet().stream().mapToInt(Cell::i).distinct().toArray();
        double voxels = 0;
        for (int i : levels) {
            voxels += matrix.get(new Cell(i, 0));
        }
        double[] pairs = new double[4];
        double sum = 0;
        double weighted = 0;
        for (int i : levels) {
            double n = matrix.get(new Cell(i, 0));
            double s = matrix.get(new Cell(i, 1));
            sum += s;
            weighted += n / voxels * s;
            for (int j : levels) {
                double m = matrix.get(new Cell(j, 0));
                pairs[0] += n * m / voxels / voxels * Math.pow(i - j, 2);
                pairs[1] += Math.abs(i * n - j * m) / voxels;
                pairs[2] += Math.abs(i - j) * (n * s + m * matrix.get(new Cell(j, 1))) / (n + m);
                pairs[3] += (n + m) / voxels * Math.pow(i - j, 2);
            }
        }
        int present = levels.length;
        return new double[] {
            weighted == 0 ? 1e6 : 1 / weighted,
            present == 1 ? 0 : pairs[0] / present / (present - 1) * sum / voxels,
            present == 1 ? 0 : weighted / pairs[1],
            pairs[2] / voxels,
            sum == 0 ? 0 : pairs[3] / sum
        };
    }

    private double mean(DoubleBinaryOperator term) {
        return matrix.entrySet().stream()
                        .mapToDouble(cell -> cell.getValue()
                                * term.applyAsDouble(
                                        cell.getKey().i(), cell.getKey().j()))
                        .sum()
                / total;
    }

    private double variance(DoubleBinaryOperator term) {
        double mean = mean(term);
        return mean((i, j) -> Math.pow(term.applyAsDouble(i, j) - mean, 2));
    }

    private Map<Integer, Double> cells() {
        return marginal((i, j) -> i << 16 | j);
    }

    private Map<Integer, Double> marginal(IntBinaryOperator key) {
        Map<Integer, Double> sums = new HashMap<>();
        matrix.forEach((cell, count) -> sums.merge(key.applyAsInt(cell.i(), cell.j()), count / total, Double::sum));
        return sums;
    }

    private static double entropy(Map<Integer, Double> probabilities) {
        return probabilities.values().stream().mapToDouble(p -> -p * log2(p)).sum();
    }

    private static double energy(Map<Integer, Double> probabilities) {
        return probabilities.values().stream().mapToDouble(p -> p * p).sum();
    }

    private static double log2(double x) {
        return Math.log(x) / Math.log(2);
    }
}
