package org.merit.stats.estimation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.stats.Matrices;

/**
 * The Poisson likelihood of a few uptakes x, and their estimators. The bins come in blocks, which are summed in one
 * order on any number of threads. One thread may call it at a time.
 */
public final class Likelihood {
    private static final int EM_STEPS = 4;
    private static final int MOST_STEPS = 200;
    private static final int MOST_HALVINGS = 40;

    /** A Newton step this long, squared and in standard errors, is the last: it leaves far less than itself. */
    private static final double LAST_STEP = 1e-6;

    /** One this short always rises, though rounding may hide that. */
    private static final double SAFE_STEP = 1e-2;

    /** With so many blocks, the search starts from the estimate of one in {@link #SAMPLING}. */
    private static final int MANY_BLOCKS = 48;

    private static final int SAMPLING = 12;

    private final int size;
    private final List<Supplier<Rows>> blocks;
    private final Workers workers;
    private double @Nullable [] maximum;

    /** Of {@code size} uptakes. A block is asked for its rows once in each pass over the bins. */
    public Likelihood(int size, List<Supplier<Rows>> blocks, Workers workers) {
        this.size = size;
        this.blocks = List.copyOf(blocks);
        this.workers = workers;
    }

    /** The log-likelihood, less a constant. */
    public double logarithm(double[] x) {
        return expand(x).value;
    }

    /** Carson's step, {@code x H'[g / (H x + r)] / H'1}, under which the likelihood never falls. */
    public double[] emStep(double[] x) {
        Expansion at = expand(x);
        return IntStream.range(0, size)
                .mapToDouble(k -> at.sensitivities[k] > 0 ? x[k] * (1 + at.gradient[k] / at.sensitivities[k]) : x[k])
                .toArray();
    }

    /** The maximum among values that are not negative, by EM and then Newton's method. It is 1 where no bin sees. */
    public double[] maximum() {
        if (maximum == null) {
            double[] x = new double[size];
            Arrays.fill(x, 1);
            if (blocks.size() >= MANY_BLOCKS) {
                List<Supplier<Rows>> some = IntStream.range(0, blocks.size() / SAMPLING)
                        .mapToObj(n -> blocks.get(n * SAMPLING))
                        .toList();
                x = positive(new Likelihood(size, some, workers).maximum());
            } else {
                for (int step = 0; step < EM_STEPS; step++) {
                    x = emStep(x);
                }
            }
            maximum = climb(x);
        }
        return maximum.clone();
    }

    /** The maximum of the posterior under gamma priors. */
    public double[] map(Prior prior) {
        return with(prior).climb(start(prior));
    }

    /**
     * The posterior's mean under gamma priors: its peak, moved by {@code C T[C] / 2}, where C is the inverse curvature
     * there and T the third derivative of its logarithm. That is exact for a gamma posterior, and otherwise lacks terms
     * in the inverse square of the counts.
     */
    public double[] posteriorMean(Prior prior) {
        Likelihood posterior = with(prior);
        double[] peak = posterior.climb(start(prior));
        double[][] covariance = Information.inverse(posterior.expand(peak).curvature);
        double[] skew = new double[size];
        for (double[] part : posterior.each(rows -> rows.skew(peak, covariance))) {
            skew = plus(skew, 1, part);
        }
        return plus(peak, 1, Matrices.times(covariance, skew));
    }

    /**
     * The best linear estimate, {@code m + P H' N^-1 (g - H m - r)} with {@code N = diag(H m + r)}. It can be negative.
     *
     * @param atMeans the information at the prior's means m
     */
    public double[] wiener(Prior prior, Information atMeans) {
        return plus(
                prior.means(), 1, Matrices.times(atMeans.posteriorCovariance(prior), expand(prior.means()).gradient));
    }

    private Likelihood with(Prior prior) {
        List<Supplier<Rows>> all = new ArrayList<>(blocks);
        all.add(prior::asCounts);
        return new Likelihood(size, all, workers);
    }

    /** Near the maximum, which most data outweigh a prior enough to stay at, and clear of the prior's pole at zero. */
    private double[] start(Prior prior) {
        double[] x = maximum();
        double[] means = prior.means();
        Arrays.setAll(x, k -> x[k] > means[k] / 10 && x[k] < 10 * means[k] ? x[k] : means[k]);
        return x;
    }

    private static double[] positive(double[] x) {
        return Arrays.stream(x).map(value -> value > 0 ? value : 1e-2).toArray();
    }

    private double[] climb(double[] start) {
        double[] x = start;
        Expansion at = expand(x);
        for (int count = 0; count < MOST_STEPS; count++) {
            double[] step = at.newtonStep(x);
            double length = Matrices.dot(at.gradient, step);
            if (length < LAST_STEP) {
                return plus(x, 1, step);
            }
            double share = 1;
            Expansion next = expand(plus(x, share, step));
            for (int n = 0; n < MOST_HALVINGS && !rises(at, next, share * length); n++) {
                share /= 2;
                next = expand(plus(x, share, step));
            }
            x = plus(x, share, step);
            at = next;
        }
        throw new IllegalStateException("The likelihood's maximum was not reached in " + MOST_STEPS + " steps");
    }

    private static boolean rises(Expansion from, Expansion to, double length) {
        return to.value >= from.value || (length < SAFE_STEP && Double.isFinite(to.value));
    }

    private Expansion expand(double[] x) {
        Expansion sum = new Expansion(size);
        each(rows -> rows.expand(x)).forEach(sum::add);
        return sum;
    }

    private <T> List<T> each(Function<Rows, T> work) {
        return workers.map(blocks.size(), n -> work.apply(blocks.get(n).get()));
    }

    private static double[] plus(double[] x, double share, double[] step) {
        return IntStream.range(0, x.length)
                .mapToDouble(k -> x[k] + share * step[k])
                .toArray();
    }
}
