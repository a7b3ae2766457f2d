package org.merit.stats.concordance;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Exact order statistics of the pairwise slopes. A sample of slopes brackets the wanted ranks, and one pass over all of
 * them counts those below the bracket and keeps the 1 to 2% inside it. A bracket that misses is widened, so the sample
 * bears on the time only. Identical points and slopes of −1 are dropped, and equal x gives +∞.
 */
final class Slopes {
    private static final int LARGEST_SAMPLE = 400_000;
    private static final double MARGIN_SDS = 4;

    private final double[] x;
    private final double[] y;
    /** Two points have the slope −1, or are identical, if their x + y agree within their slacks. */
    private final double[] sum;

    private final double[] slack;

    Slopes(double[] xs, double[] ys) {
        List<Integer> order = IntStream.range(0, xs.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(i -> xs[i]).thenComparingDouble(i -> ys[i]))
                .toList();
        x = order.stream().mapToDouble(i -> xs[i]).toArray();
        y = order.stream().mapToDouble(i -> ys[i]).toArray();
        sum = order.stream().mapToDouble(i -> xs[i] + ys[i]).toArray();
        slack = order.stream()
                .mapToDouble(i -> 2 * (Math.ulp(xs[i]) + Math.ulp(ys[i])))
                .toArray();
    }

    /**
     * The slopes at some ranks, counted from 1 at the first slope above −1. Outside the range they are infinite.
     *
     * @param ranks rising, given the number of all slopes
     */
    double[] select(LongFunction<long[]> ranks) {
        return select(ranks, MARGIN_SDS);
    }

    double[] select(LongFunction<long[]> ranks, double marginSds) {
        long all = (long) x.length * (x.length - 1) / 2;
        int draws = (int) Math.min(LARGEST_SAMPLE, all);
        double[] sample = sample(draws);
        double share = (double) draws / all;
        long[] guess = ranks.apply(Math.round(sample.length / share));
        long shift = Arrays.stream(sample).filter(slope -> slope < -1).count();
        double[] row = new double[x.length];
        for (double margin = marginSds * (1 + Math.sqrt(sample.length) / 2); ; margin *= 4) {
            Bracket bracket = new Bracket(
                    at(sample, shift + guess[0] * share - margin),
                    at(sample, shift + guess[guess.length - 1] * share + margin));
            for (int i = 0; i < x.length; i++) {
                bracket.add(row, fill(row, i));
            }
            double[] found = bracket.find(ranks);
            if (Arrays.stream(found).noneMatch(Double::isNaN)) {
                return found;
            }
        }
    }

    private static double at(double[] sample, double index) {
        if (index < 0) {
            return Double.NEGATIVE_INFINITY;
        }
        return index < sample.length ? sample[(int) index] : Double.POSITIVE_INFINITY;
    }

    private double[] sample(int draws) {
        SplittableRandom random = new SplittableRandom(0);
        DoubleStream.Builder slopes = DoubleStream.builder();
        for (int draw = 0; draw < draws; draw++) {
            int a = random.nextInt(x.length);
            int b = (a + 1 + random.nextInt(x.length - 1)) % x.length;
            if (counts(a, b)) {
                slopes.add(slope(Math.min(a, b), Math.max(a, b)));
            }
        }
        return slopes.build().sorted().toArray();
    }

    /** Writes the slopes from one point to those after it, and returns their number. */
    private int fill(double[] row, int i) {
        int count = 0;
        for (int j = i + 1; j < x.length; j++) {
            if (counts(i, j)) {
                row[count++] = slope(i, j);
            }
        }
        return count;
    }

    private boolean counts(int i, int j) {
        return Math.abs(sum[j] - sum[i]) > slack[i] + slack[j];
    }

    /** For i before j, so that equal x gives +∞. */
    private double slope(int i, int j) {
        return (y[j] - y[i]) / (x[j] - x[i]);
    }
}
