package org.merit.stats.nogold;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Readings for the tests of fitting. */
final class Cohorts {
    private Cohorts() {}

    static Readings of(double[][] values) {
        List<String> cases =
                IntStream.range(0, values.length).mapToObj(i -> "c" + i).toList();
        return new Readings(List.of("A", "B", "C", "D", "E").subList(0, values[0].length), cases, cases, values);
    }

    /** Beta(2, 3) truth, as the second of four uniform numbers. Method k reads (k + 1) × (truth + noise) + k. */
    static double[][] simulate(int cases, long seed, double... noiseSd) {
        Random random = new Random(seed);
        double[][] values = new double[cases][noiseSd.length];
        for (double[] row : values) {
            double truth = random.doubles(4).sorted().toArray()[1];
            Arrays.setAll(row, k -> (k + 1) * (truth + noiseSd[k] * random.nextGaussian()) + k);
        }
        return values;
    }

    static double[] nsr(Fit fit) {
        return IntStream.range(0, fit.methods()).mapToDouble(fit::relativeNsr).toArray();
    }
}
