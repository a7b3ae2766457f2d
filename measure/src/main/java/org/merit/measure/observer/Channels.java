package org.merit.measure.observer;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.merit.core.image.Vec3;
import org.merit.measure.observer.ObserverSettings.Family;

/** Channels, sampled in space about the signal's centre and cut off at the window's edge. */
final class Channels {
    private Channels() {}

    /** How many there are in a slice, or in a solid window. */
    static int count(ObserverSettings settings, Window window) {
        return switch (settings.channels()) {
            case LAGUERRE_GAUSS -> settings.channelCount() > 0 ? settings.channelCount() : window.nz() > 1 ? 4 : 5;
            case GABOR -> 40;
            case DENSE_DOG -> 10;
            case SPARSE_DOG -> 3;
            case SQUARE -> 4;
        };
    }

    /** A row a channel, over a solid window or one slice of another. */
    static double[][] sample(Family family, int count, Window window, Vec3 shift) {
        int voxels = window.solid() ? window.voxels() : window.nx() * window.ny();
        double[][] rows = new double[count][voxels];
        Map<Double, double[]> byRadius = new HashMap<>();
        for (int v = 0; v < voxels; v++) {
            Vec3 mm = window.offsetMm(v, shift);
            Vec3 at = new Vec3(mm.x(), mm.y(), window.solid() ? mm.z() : 0).times(1 / window.pixelMm());
            double[] values = switch (family) {
                case LAGUERRE_GAUSS -> laguerreGauss(at.length(), window.widthMm() / window.pixelMm(), count);
                case GABOR -> gabor(at);
                case DENSE_DOG ->
                    byRadius.computeIfAbsent(at.length(), r -> dog(r, count, 0.005, 1.4, 1.67, window.solid()));
                case SPARSE_DOG ->
                    byRadius.computeIfAbsent(at.length(), r -> dog(r, count, 0.015, 2, 2, window.solid()));
                case SQUARE -> byRadius.computeIfAbsent(at.length(), r -> square(r, window.solid()));
            };
            for (int c = 0; c < count; c++) {
                rows[c][v] = values[c];
            }
        }
        return rows;
    }

    /** (√2/a) exp(−πr²/a²) L_j(2πr²/a²). */
    private static double[] laguerreGauss(double r, double a, int count) {
        double x = 2 * Math.PI * r * r / (a * a);
        double[] values = new double[count];
        values[0] = Math.sqrt(2) / a * StrictMath.exp(-x / 2);
        for (int j = 0; j + 1 < count; j++) {
            values[j + 1] = ((2 * j + 1 - x) * values[j] - (j == 0 ? 0 : j * values[j - 1])) / (j + 1);
        }
        return values;
    }

    /** Four octaves from 1/64 cycles a pixel, five directions within the slice and two phases, in that order. */
    private static double[] gabor(Vec3 at) {
        double[] values = new double[40];
        double[] envelopes = new double[4];
        for (int band = 0; band < 4; band++) {
            double width = 4 * StrictMath.log(2) / (Math.PI * (1 << band) / 64);
            envelopes[band] = StrictMath.exp(-4 * StrictMath.log(2) * at.dot(at) / (width * width));
        }
        for (int k = 0; k < 5; k++) {
            double along = at.x() * StrictMath.cos(k * Math.PI / 5) + at.y() * StrictMath.sin(k * Math.PI / 5);
            double cos = StrictMath.cos(2 * Math.PI * 3 / 128 * along);
            double sin = StrictMath.sin(2 * Math.PI * 3 / 128 * along);
            for (int band = 0; band < 4; band++) {
                values[10 * band + 2 * k] = envelopes[band] * cos;
                values[10 * band + 2 * k + 1] = -envelopes[band] * sin;
                double doubled = 2 * sin * cos;
                cos = cos * cos - sin * sin;
                sin = doubled;
            }
        }
        return values;
    }

    /** G(Qσ_j) − G(σ_j), with σ_j = σ₀α^j for j from 1. */
    private static double[] dog(double r, int count, double sigma0, double alpha, double q, boolean solid) {
        DoubleUnaryOperator g = s -> StrictMath.pow(2 * Math.PI * s * s, solid ? 1.5 : 1)
                * StrictMath.exp(-2 * Math.PI * Math.PI * s * s * r * r);
        return IntStream.rangeClosed(1, count)
                .mapToDouble(j -> sigma0 * StrictMath.pow(alpha, j))
                .map(sigma -> g.applyAsDouble(q * sigma) - g.applyAsDouble(sigma))
                .toArray();
    }

    private static double[] square(double r, boolean solid) {
        double[] low = IntStream.range(0, 5)
                .mapToDouble(j -> lowPass((1 << j) / 64.0, r, solid))
                .toArray();
        return IntStream.range(0, 4).mapToDouble(j -> low[j + 1] - low[j]).toArray();
    }

    /** The inverse transform of a disc or a ball of radius f. */
    private static double lowPass(double f, double r, boolean solid) {
        double x = 2 * Math.PI * f * r;
        if (x < 1e-3) {
            return solid ? 4 * Math.PI * f * f * f / 3 : Math.PI * f * f;
        }
        return solid
                ? (StrictMath.sin(x) - x * StrictMath.cos(x)) / (2 * Math.PI * Math.PI * r * r * r)
                : f * besselJ1(x) / r;
    }

    /** Bessel's integral by the midpoint rule, which is exact to rounding once the nodes outnumber x. */
    private static double besselJ1(double x) {
        int nodes = 16 + (int) x;
        double sum = 0;
        for (int i = 0; i < nodes; i++) {
            double t = Math.PI * (i + 0.5) / nodes;
            sum += StrictMath.cos(t - x * StrictMath.sin(t));
        }
        return sum / nodes;
    }
}
