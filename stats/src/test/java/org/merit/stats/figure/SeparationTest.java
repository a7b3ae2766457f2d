package org.merit.stats.figure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

class SeparationTest {
    /** Normal 1, 2, 3, 6 (mean 3, variance 14/3) and diseased 4, 6, 8, 10 (mean 7, variance 20/3), far from zero. */
    @Test
    void byHandWithAndWithoutAPatient() {
        Cases cases = new Cases(IntStream.range(0, 8)
                .mapToObj(k -> Case.of("" + k, "" + k % 4, k >= 4))
                .toList());
        Reading reading = Reading.rated(
                cases,
                DoubleStream.of(1, 2, 3, 6, 4, 6, 8, 10).map(x -> x + 1e9).toArray());
        assertEquals(4 / Math.sqrt(17.0 / 3), new Separation().value(reading), 1e-12);
        assertEquals(4 / Math.sqrt((1 + 4) / 2.0), new Separation().leftOut(reading)[3], 1e-12);
    }
}
