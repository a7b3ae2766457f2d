package org.merit.measure.radiomics.shape;

import java.util.Arrays;
import org.jtransforms.fft.DoubleFFT_1D;
import org.merit.core.image.FourierSize;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.measure.radiomics.shape.Autocorrelation.Sums;

/**
 * Sums over all pairs of voxels by Parseval's theorem: the spectra of the mask, the scores and their squares, padded so
 * that nothing wraps round, are multiplied by that of 1 / distance. No transform is inverted, and the padded volume is
 * never held: rows are transformed along i, and then each frequency's plane is finished and summed by itself. Rows'
 * spectra take at most 256 MB, and are made again for each band of frequencies if they need more.
 *
 * <p>The kernel is even, so only its half with k &ge; 0 is transformed, and the real part kept. On a grid with right
 * angles it is even along each axis, and an eighth is enough.
 */
final class PairSpectrum {
    private static final double MOST_BOX_VOXELS = 64e6;
    private static final double MOST_ROWS = 1e6;
    private static final int MOST_DOUBLES = 32_000_000;
    /** The scores to the powers 0, 1 and 2. */
    private static final int FIELDS = 3;

    private final Grid grid;
    private final Runs runs;
    private final double[] scores;
    private final int ny;
    private final int nz;
    private final int[] padded = new int[3];
    private final DoubleFFT_1D[] fft = new DoubleFFT_1D[3];
    private final boolean rightAngled;
    /** The kernel's rows in a slice: j from 0 up, and on a skewed grid then the negative ones. */
    private final int kernelRows;

    static boolean fits(Runs runs) {
        double rows = (double) runs.size(1) * runs.size(2);
        return rows <= MOST_ROWS && rows * runs.size(0) <= MOST_BOX_VOXELS;
    }

    PairSpectrum(Grid grid, Runs runs, double[] scores) {
        this.grid = grid;
        this.runs = runs;
        this.scores = scores;
        ny = runs.size(1);
        nz = runs.size(2);
        double skew = 0;
        for (int axis = 0; axis < 3; axis++) {
            padded[axis] = paddedSize(runs.size(axis));
            fft[axis] = new DoubleFFT_1D(padded[axis]);
            Vec3 next = grid.step((axis + 1) % 3);
            skew = Math.max(skew, Math.abs(grid.step(axis).dot(next)) / (grid.spacingMm(axis) * next.length()));
        }
        // Files hold an oblique grid's steps in single precision.
        rightAngled = skew < 1e-6;
        kernelRows = rightAngled ? ny : padded[1];
    }

    /** An even size of at least twice n, which JTransforms takes soonest if it is a power of two. */
    private static int paddedSize(int n) {
        int power = FourierSize.from(n, 1);
        int smooth = FourierSize.from(n);
        return 2 * (power <= 1.15 * smooth ? power : smooth);
    }

    Sums sums() {
        return sums(MOST_DOUBLES);
    }

    Sums sums(int mostDoubles) {
        int frequencies = padded[0] / 2 + 1;
        int band = Math.min(frequencies, Math.max(1, mostDoubles / (2 * nz * (FIELDS * ny + kernelRows))));
        double[][][] fields = new double[FIELDS][band][2 * ny * nz];
        double[][] kernel = new double[band][2 * kernelRows * nz];
        double[][][] planes = new double[FIELDS + 1][nz][2 * padded[1]];
        double[] totals = new double[3];
        for (int first = 0; first < frequencies; first += band) {
            int count = Math.min(band, frequencies - first);
            transformRows(fields, first, count);
            transformKernelRows(kernel, first, count);
            for (int f = 0; f < count; f++) {
                for (int field = 0; field <= FIELDS; field++) {
                    transformColumns(field < FIELDS ? fields[field][f] : kernel[f], planes[field]);
                }
                // Each frequency but the first and the last also stands for its negative.
                addPlane(planes, first + f == 0 || first + f == frequencies - 1 ? 1 : 2, totals);
            }
        }
        double scale = (rightAngled ? 8.0 : 2.0) / padded[0] / padded[1] / padded[2];
        return new Sums(scale * totals[0], scale * totals[1], scale * totals[2]);
    }

    private void transformRows(double[][][] fields, int first, int count) {
        double[][] lines = new double[FIELDS][padded[0]];
        for (int run = 0; run < runs.count(); run++) {
            int start = runs.i(run) - runs.least(0);
            for (int n = 0; n < runs.length(run); n++) {
                double score = scores[runs.before(run) + n];
                lines[0][start + n] = 1;
                lines[1][start + n] = score;
                lines[2][start + n] = score * score;
            }
            if (run + 1 == runs.count() || runs.j(run + 1) != runs.j(run) || runs.k(run + 1) != runs.k(run)) {
                int row = runs.j(run) - runs.least(1) + ny * (runs.k(run) - runs.least(2));
                for (int field = 0; field < FIELDS; field++) {
                    transformRow(lines[field], fields[field], row, first, count, true);
                }
            }
        }
    }

    /** A plane of symmetry belongs to both its sides, so it counts half. */
    private void transformKernelRows(double[][] kernel, int first, int count) {
        double[] line = new double[padded[0]];
        int nx = runs.size(0);
        Vec3 step = grid.stepI();
        for (int k = 0; k < nz; k++) {
            for (int j = rightAngled ? 0 : 1 - ny; j < ny; j++) {
                Vec3 start = Lattice.stepMm(grid, 0, j, k);
                double share = (k == 0 ? 0.5 : 1) * (rightAngled && j == 0 ? 0.5 : 1);
                for (int i = rightAngled ? 0 : 1 - nx; i < nx; i++) {
                    double distance = start.plus(step.times(i)).length();
                    line[i < 0 ? i + padded[0] : i] = distance == 0 ? 0 : share / distance;
                }
                line[0] *= rightAngled ? 0.5 : 1;
                transformRow(line, kernel, Math.floorMod(j, padded[1]) + kernelRows * k, first, count, !rightAngled);
            }
        }
    }

    /** Files a line's spectrum under its frequencies, and clears the line. */
    private void transformRow(double[] line, double[][] band, int row, int first, int count, boolean complex) {
        fft[0].realForward(line);
        for (int f = 0; f < count; f++) {
            int at = 2 * (first + f);
            // The highest frequency is real, and is packed where the lowest has no imaginary part.
            band[f][2 * row] = line[at == line.length ? 1 : at];
            band[f][2 * row + 1] = complex && at > 0 && at < line.length ? line[at + 1] : 0;
        }
        Arrays.fill(line, 0);
    }

    private void transformColumns(double[] rows, double[][] plane) {
        int length = rows.length / nz;
        for (int k = 0; k < nz; k++) {
            System.arraycopy(rows, k * length, plane[k], 0, length);
            Arrays.fill(plane[k], length, plane[k].length, 0);
            fft[1].complexForward(plane[k]);
        }
    }

    private void addPlane(double[][][] planes, int times, double[] totals) {
        double[][] lines = new double[FIELDS + 1][2 * padded[2]];
        for (int j = 0; j <= padded[1] / 2; j++) {
            transformDepth(planes[FIELDS], j, lines[FIELDS], !rightAngled);
            addLine(planes, j, lines, times, totals);
            if (j > 0 && 2 * j < padded[1]) {
                if (!rightAngled) {
                    transformDepth(planes[FIELDS], padded[1] - j, lines[FIELDS], true);
                }
                addLine(planes, padded[1] - j, lines, times, totals);
            }
        }
    }

    private void addLine(double[][][] planes, int j, double[][] lines, int times, double[] totals) {
        for (int field = 0; field < FIELDS; field++) {
            transformDepth(planes[field], j, lines[field], true);
        }
        double[] mask = lines[0];
        double[] score = lines[1];
        double[] square = lines[2];
        double[] kernel = lines[FIELDS];
        double weights = 0;
        double products = 0;
        double squares = 0;
        for (int at = 0; at < kernel.length; at += 2) {
            weights += kernel[at] * (mask[at] * mask[at] + mask[at + 1] * mask[at + 1]);
            products += kernel[at] * (score[at] * score[at] + score[at + 1] * score[at + 1]);
            squares += kernel[at] * (mask[at] * square[at] + mask[at + 1] * square[at + 1]);
        }
        totals[0] += times * weights;
        totals[1] += times * products;
        totals[2] += times * squares;
    }

    private void transformDepth(double[][] plane, int j, double[] line, boolean complex) {
        for (int k = 0; k < nz; k++) {
            line[2 * k] = plane[k][2 * j];
            line[2 * k + 1] = complex ? plane[k][2 * j + 1] : 0;
        }
        Arrays.fill(line, 2 * nz, line.length, 0);
        fft[2].complexForward(line);
    }
}
