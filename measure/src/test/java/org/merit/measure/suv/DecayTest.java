package org.merit.measure.suv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecayTest {
    @ParameterizedTest
    @CsvSource({"6586.2, 600", "76, 300", "282276, 1"})
    void theMeanTimeHasTheMeanActivity(double halfLifeS, double durationS) {
        int steps = 10_000;
        double mean = IntStream.range(0, steps)
                        .mapToDouble(i -> Math.pow(0.5, (i + 0.5) * durationS / steps / halfLifeS))
                        .sum()
                / steps;
        Decay decay = new Decay(halfLifeS);
        assertEquals(mean, decay.left(decay.meanTimeS(durationS)), 1e-8); // the error of the midpoint sum
    }
}
