package org.merit.measure.radiomics.shape;

import java.util.Arrays;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * Moran's I and Geary's C over all pairs of voxels, weighted by 1 / distance, with no sampling. The sums are taken pair
 * by pair or through the FFT, whichever is less work. They are undefined for one voxel, for equal intensities, and for
 * a region that is beyond the limits of both ways.
 */
record Autocorrelation(double moran, double geary, String reasonIfUndefined) {
    static final int MOST_PAIRED_VOXELS = 100_000;

    /** A voxel of the region's box costs the FFT about as much as this many pairs. */
    private static final int PAIRS_PER_BOX_VOXEL = 60;

    /**
     * Sums over ordered pairs (a, b) of distinct voxels, of a weight w and scores z that have mean 0 and variance 1.
     *
     * @param weights of w
     * @param products of w z(a) z(b)
     * @param squares of w z(a) z(a)
     */
    record Sums(double weights, double products, double squares) {}

    static Autocorrelation of(Grid grid, Runs runs, double[] values, double mean) {
        int n = values.length;
        if (Arrays.stream(values).allMatch(value -> value == values[0])) {
            return undefined(n == 1 ? Morphology.ONE_VOXEL : "all intensities are equal");
        }
        double boxVoxels = (double) runs.size(0) * runs.size(1) * runs.size(2);
        boolean fits = PairSpectrum.fits(runs);
        if (!fits && n > MOST_PAIRED_VOXELS) {
            return undefined(
                    "the region has over 100,000 voxels, and its box over 64 million voxels or a million rows");
        }
        double squares = 0;
        for (double value : values) {
            squares += (value - mean) * (value - mean);
        }
        double sd = Math.sqrt(squares / n);
        double[] scores = new double[n];
        Arrays.setAll(scores, v -> (values[v] - mean) / sd);
        Sums sums = fits && (n > MOST_PAIRED_VOXELS || 0.5 * n * n > PAIRS_PER_BOX_VOXEL * boxVoxels)
                ? new PairSpectrum(grid, runs, scores).sums()
                : paired(grid, runs, scores);
        return new Autocorrelation(
                sums.products() / sums.weights(),
                (n - 1.0) / n * (sums.squares() - sums.products()) / sums.weights(),
                "the intensities' variance is too large or too small to compute");
    }

    private static Autocorrelation undefined(String reason) {
        return new Autocorrelation(Double.NaN, Double.NaN, reason);
    }

    static Sums paired(Grid grid, Runs runs, double[] scores) {
        double[] x = new double[scores.length];
        double[] y = new double[scores.length];
        double[] z = new double[scores.length];
        for (int run = 0; run < runs.count(); run++) {
            for (int n = 0; n < runs.length(run); n++) {
                Vec3 position = Lattice.stepMm(grid, runs.i(run) + n, runs.j(run), runs.k(run));
                x[runs.before(run) + n] = position.x();
                y[runs.before(run) + n] = position.y();
                z[runs.before(run) + n] = position.z();
            }
        }
        double weights = 0;
        double products = 0;
        double squares = 0;
        for (int a = 0; a < scores.length; a++) {
            double sum = 0;
            double first = 0;
            double second = 0;
            for (int b = 0; b < a; b++) {
                double dx = x[a] - x[b];
                double dy = y[a] - y[b];
                double dz = z[a] - z[b];
                double weight = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
                sum += weight;
                first += weight * scores[b];
                second += weight * scores[b] * scores[b];
            }
            weights += 2 * sum;
            products += 2 * first * scores[a];
            squares += second + sum * scores[a] * scores[a];
        }
        return new Sums(weights, products, squares);
    }
}
