package org.merit.stats.figure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.stats.study.Reading;

class OrderTest {
    @Test
    void agreesWithAStableComparisonSort() {
        SplittableRandom random = new SplittableRandom(3);
        double[] edges = {
            0, 1, Math.nextUp(1.0), -1, Double.MIN_VALUE, -Double.MIN_VALUE, Double.MAX_VALUE, Reading.UNMARKED
        };
        double[] values = new double[2000];
        Arrays.setAll(
                values,
                i -> i % 3 == 0
                        ? edges[random.nextInt(edges.length)]
                        : Math.scalb(random.nextDouble(-1, 1), random.nextInt(-40, 40)));
        int[] expected = IntStream.range(0, values.length)
                .boxed()
                .sorted((a, b) -> Double.compare(values[b], values[a]))
                .mapToInt(Integer::intValue)
                .toArray();
        assertArrayEquals(expected, Order.descending(values));
    }
}
