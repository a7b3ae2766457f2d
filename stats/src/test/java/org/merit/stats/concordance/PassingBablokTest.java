package org.merit.stats.concordance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.stats.Estimate;

class PassingBablokTest {
    /** The definition on whole numbers, where a slope of −1 needs no tolerance. */
    private static double[] allSlopes(int[] x, int[] y) {
        DoubleStream.Builder slopes = DoubleStream.builder();
        for (int i = 0; i < x.length; i++) {
            for (int j = 0; j < i; j++) {
                if (x[i] - x[j] + y[i] - y[j] != 0) {
                    slopes.add(x[i] == x[j] ? Double.POSITIVE_INFINITY : (double) (y[i] - y[j]) / (x[i] - x[j]));
                }
            }
        }
        return slopes.build().sorted().toArray();
    }

    private static double[] hundredths(int[] values, int offset) {
        return Arrays.stream(values)
                .mapToDouble(value -> (value + offset) / 100.0)
                .toArray();
    }

    /** The narrow margin makes most brackets miss at first. */
    @ParameterizedTest
    @CsvSource({"2, 0, 4", "6, 0, 0.01", "30, -15, 4", "30, 100000, 0.01", "100000, 0, 4", "100000, 0, 0.01"})
    void selectionEqualsSortingAllSlopes(int levels, int offset, double marginSds) {
        Random random = new Random(levels);
        for (int trial = 0; trial < 40; trial++) {
            int[] x = random.ints(2 + random.nextInt(80), 0, levels).toArray();
            int[] y = Arrays.stream(x)
                    .map(value -> value + random.nextInt(levels))
                    .toArray();
            double[] sorted = allSlopes(x, y);
            long shift = Arrays.stream(sorted).filter(slope -> slope < -1).count();
            long[] ranks =
                    random.longs(trial % 3 + 1, -1, sorted.length + 2).sorted().toArray();
            double[] found = new Slopes(hundredths(x, offset), hundredths(y, offset)).select(count -> ranks, marginSds);
            for (int i = 0; i < ranks.length; i++) {
                double beyond = ranks[i] < 1 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
                double expected = ranks[i] < 1 || ranks[i] + shift > sorted.length
                        ? beyond
                        : sorted[(int) (ranks[i] + shift - 1)];
                // Dividing by 100 rounds, by up to 1e-11 of a step at the large offset.
                assertThat(Math.atan(found[i])).isCloseTo(Math.atan(expected), within(1e-10));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 1_000_000})
    void moreSlopesThanTheSampleHolds(int levels) {
        Random random = new Random(1);
        int n = 1000;
        int[] x = random.ints(n, 1, levels).toArray();
        int[] y = Arrays.stream(x)
                .map(value -> value + random.nextInt(levels / 2))
                .toArray();
        double[] sorted = allSlopes(x, y);
        int count = sorted.length;
        int k = (int) Arrays.stream(sorted).filter(slope -> slope < -1).count();
        int m = (int) Math.round((count - 1.959964 * Math.sqrt(n * (n - 1.0) * (2 * n + 5) / 18)) / 2);
        Estimate slope = PassingBablok.of(WilcoxonTest.pairs(
                        Arrays.stream(x).asDoubleStream().toArray(),
                        Arrays.stream(y).asDoubleStream().toArray()))
                .slope();
        assertThat(slope.value()).isEqualTo((sorted[(count - 1) / 2 + k] + sorted[count / 2 + k]) / 2);
        assertThat(slope.lower()).isEqualTo(sorted[m + k - 1]);
        assertThat(slope.upper()).isEqualTo(sorted[count - m + k]);
    }

    @Test
    void whatItCannotGiveHasAReason() {
        double[] x = {1, 2, 3};
        Line few = PassingBablok.of(WilcoxonTest.pairs(x, new double[] {2, 4, 7}));
        assertThat(few.slope().value()).isEqualTo(2.5);
        assertThat(few.slope().upper()).isInfinite();
        assertThat(few.intercept().lower()).isInfinite();
        assertThat(PassingBablok.of(WilcoxonTest.pairs(x, new double[] {3, 2.5, 2}))
                        .slope()
                        .note())
                .contains("rise together");
        assertThat(PassingBablok.of(WilcoxonTest.pairs(new double[] {-1, 2, 3}, x))
                        .intercept()
                        .note())
                .contains("above zero");
        assertThat(PassingBablok.of(Pairs.of(List.of("a", "a", "b"), x, x))
                        .slope()
                        .note())
                .contains("several lesions");
        double[] many = IntStream.rangeClosed(0, PassingBablok.MOST_PAIRS)
                .asDoubleStream()
                .toArray();
        assertThat(PassingBablok.of(WilcoxonTest.pairs(many, many)).slope().note())
                .contains("50,000");
    }
}
