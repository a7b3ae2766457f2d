package org.merit.stats.nogold;

import java.util.Arrays;
import org.apache.commons.numbers.gamma.Erfc;
import org.jspecify.annotations.Nullable;

/**
 * Integrates f(a) exp(−(a − t)²/2s²) over [0, 1] by the trapezoid rule, on nodes that all t share.
 *
 * <p>The substitution a = [R(x) − R(x − L)]/L, with the smooth ramp R(x) = xΦ(x) + φ(x), is linear in the middle and
 * meets both ends like a Gaussian's tail, so the rule converges geometrically whatever f does there. Only the nodes
 * near the integrand's peak are visited, so the cost does not grow as s shrinks.
 */
final class Lattice {
    /** Level 0 steps x by this, and each further level by half as much. */
    private static final double STEP = 0.4;

    private static final int FINEST = 5;
    /** The ramp is tabulated for so many of the finest steps below zero. */
    private static final int REACH = 22 << FINEST;

    private static final double[] RAMP = new double[REACH + 1];
    private static final double[] RAMP_SLOPE = new double[REACH + 1];
    private static final int SLOTS = 128;
    /** Terms this far below the largest, in logarithms, never count. */
    private static final int MAX_DEPTH = 30;

    private static final int PER_UNIT = 64;
    private static final double[] DECAY = new double[MAX_DEPTH * PER_UNIT + 1];

    static {
        Arrays.setAll(DECAY, i -> Math.exp(-i / (double) PER_UNIT));
        for (int i = 0; i <= REACH; i++) {
            double x = -i * STEP / (1 << FINEST);
            RAMP_SLOPE[i] = Erfc.value(-x / Math.sqrt(2)) / 2;
            RAMP[i] = (x * RAMP_SLOPE[i] + Math.exp(-x * x / 2) / Math.sqrt(2 * Math.PI)) / STEP * (1 << FINEST);
        }
    }

    /**
     * The integral at one t.
     *
     * @param log its logarithm
     * @param shift the posterior mean of a, less t
     * @param variance the posterior variance of a
     * @param first the posterior mean of the statistic T₁, and {@code firstCovariance} its covariance with a
     */
    record Integral(
            double log,
            double shift,
            double variance,
            double first,
            double firstCovariance,
            double second,
            double secondCovariance) {}

    private record Node(long index, double a, double logWeight, double first, double second) {}

    private final Truth truth;
    private final double s;
    private final double halfPrecision;
    private final int level;
    /** L, in the finest steps, which are also the unit of every index. */
    private final long length;

    private final double depth;
    private final double logStep;
    private final @Nullable Node[] nodes = new Node[SLOTS];
    private @Nullable Lattice finer;

    Lattice(Truth truth, double s, int level) {
        this.truth = truth;
        this.s = s;
        this.level = level;
        halfPrecision = 0.5 / (s * s);
        double width = 1 / Math.sqrt(1 / (s * s) + 1 / (truth.sd() * truth.sd()));
        long steps = Math.max(12, (long) (1 / (0.78 * width)));
        length = steps << FINEST;
        // Interpolation magnifies an error by the square of a cell's width over s.
        depth = level > 0 ? MAX_DEPTH : Math.min(MAX_DEPTH, 12 + 2 * Math.log((double) steps));
        logStep = -Math.log((double) (steps << level));
    }

    Integral at(double t) {
        int stride = 1 << (FINEST - level);
        long peak = Math.round(Math.max(0, Math.min(1, t)) * length / stride) * stride;
        double top = exponent(node(peak), t);
        for (int step = -stride; step <= stride; step += 2 * stride) {
            while (holds(peak + step) && exponent(node(peak + step), t) > top) {
                peak += step;
                top = exponent(node(peak), t);
            }
        }
        Node centre = node(peak);
        double mass = 1;
        double offsets = 0;
        double squares = 0;
        double firsts = 0;
        double firstProducts = 0;
        double seconds = 0;
        double secondProducts = 0;
        for (int step = -stride; step <= stride; step += 2 * stride) {
            for (long i = peak + step; holds(i); i += step) {
                Node node = node(i);
                double exponent = exponent(node, t) - top;
                if (!(exponent > -depth)) {
                    break;
                }
                double term = exponent > 0 ? Math.exp(exponent) : decay(-exponent);
                double offset = node.a - centre.a;
                double first = term * (node.first - centre.first);
                double second = term * (node.second - centre.second);
                mass += term;
                offsets += term * offset;
                squares += term * offset * offset;
                firsts += first;
                firstProducts += first * offset;
                seconds += second;
                secondProducts += second * offset;
            }
        }
        // The mass is the peak's width in nodes. Far outside [0, 1] the peak is too narrow for this level.
        if (mass < 2.7 * (1 + level) && level < FINEST) {
            if (finer == null) {
                finer = new Lattice(truth, s, level + 1);
            }
            return finer.at(t);
        }
        double mean = offsets / mass;
        return new Integral(
                top + logStep + Math.log(mass),
                centre.a - t + mean,
                squares / mass - mean * mean,
                centre.first + firsts / mass,
                (firstProducts - mean * firsts) / mass,
                centre.second + seconds / mass,
                (secondProducts - mean * seconds) / mass);
    }

    /** exp(−x) to 13 digits, for x up to the greatest depth. It spares the innermost loop a call. */
    private static double decay(double x) {
        double nearest = Math.rint(x * PER_UNIT);
        double r = nearest / PER_UNIT - x;
        return DECAY[(int) nearest] * (1 + r + r * r * (0.5 + r * (1.0 / 6 + r * (1.0 / 24))));
    }

    private boolean holds(long index) {
        return index >= -REACH && index <= length + REACH;
    }

    private double exponent(Node node, double t) {
        return node.logWeight - halfPrecision * (node.a - t) * (node.a - t);
    }

    private Node node(long index) {
        int slot = (int) (index >> (FINEST - level)) & (SLOTS - 1);
        Node node = nodes[slot];
        if (node == null || node.index != index) {
            node = create(index);
            nodes[slot] = node;
        }
        return node;
    }

    private Node create(long index) {
        long fromEnd = Math.min(index, length - index);
        double near = (ramp(fromEnd) - ramp(fromEnd - length)) / length;
        double slope = rampSlope(fromEnd) - rampSlope(fromEnd - length);
        double a = fromEnd == index ? near : 1 - near;
        double rest = fromEnd == index ? 1 - near : near;
        double first = truth.first(a, rest);
        double second = truth.second(a, rest);
        return new Node(index, a, truth.logDensity(first, second) + Math.log(slope), first, second);
    }

    private static double ramp(long index) {
        return Math.max(0, index) + (Math.abs(index) > REACH ? 0 : RAMP[(int) Math.abs(index)]);
    }

    private static double rampSlope(long index) {
        double tail = Math.abs(index) > REACH ? 0 : RAMP_SLOPE[(int) Math.abs(index)];
        return index > 0 ? 1 - tail : tail;
    }
}
