package org.merit.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeedTest {
    /** From {@code printf 1/noise | sha256sum} and {@code printf -- -7/patient/12 | sha256sum}. */
    @Test
    void derivedSeedsAreTheStartOfSha256() {
        assertEquals(0xf66a967e437dc543L, new Seed(1).derive("noise").value());
        assertEquals(0xa657676740eea90fL, new Seed(-7).derive("patient", 12).value());
    }

    @Test
    void eachGeneratorStartsAfresh() {
        Seed seed = new Seed(5);
        assertArrayEquals(
                seed.random().longs(10).toArray(), seed.random().longs(10).toArray());
    }

    @Test
    void neighbouringSeedsGiveUniformAndUnrelatedFirstDraws() {
        int count = 10_000;
        double[] draws = IntStream.rangeClosed(0, count)
                .mapToDouble(n -> new Seed(n).random().nextDouble() - 0.5)
                .toArray();
        // Four standard errors: a uniform draw has variance 1/12, and the product of two has 1/144.
        assertEquals(0, Arrays.stream(draws).sum() / count, 4 / Math.sqrt(12.0 * count));
        assertEquals(
                0,
                IntStream.range(0, count)
                                .mapToDouble(n -> draws[n] * draws[n + 1])
                                .sum()
                        / count,
                4 / Math.sqrt(144.0 * count));
    }
}
