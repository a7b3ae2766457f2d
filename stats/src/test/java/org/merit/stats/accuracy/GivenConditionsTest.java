package org.merit.stats.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.merit.stats.Estimate;

class GivenConditionsTest {
    @Test
    void aLesionWorkedByHand() {
        // 1, 3 on one scanner and 6, 10 on the other: variances 2 and 8, and pairs that differ by 5, 9, 3 and 7.
        GivenConditions given = GivenConditions.of(List.of(
                List.of(Repeats.of("p", "a", 4, 1, 3), Repeats.of("p", "b", 4, 2, 2)),
                List.of(Repeats.of("p", "a", 4, 6, 10), Repeats.of("p", "b", 4, Double.NaN, Double.NaN))));
        assertThat(given.within()).singleElement().extracting(Repeats::variance).isEqualTo(5.0);
        assertThat(given.between())
                .singleElement()
                .extracting(Repeats::variance)
                .isEqualTo((25 + 81 + 9 + 49) / 4.0 / 2);
    }

    @Test
    void theRdcIsThatOfTheTwoWayModelAndItsIntervalCovers() {
        // Scanners 0.5 apart, an interaction of 0.3 and noise of 0.4: 2V = 0.5² + 2 (0.3² + 0.4²).
        double truth = Estimate.Z * Math.sqrt(0.25 + 2 * (0.09 + 0.16));
        Random random = new Random(5);
        int covered = 0;
        for (int trial = 0; trial < 400; trial++) {
            List<List<Repeats>> scanners = List.of(new ArrayList<>(), new ArrayList<>());
            for (int patient = 0; patient < 25; patient++) {
                for (int s = 0; s < 2; s++) {
                    double mean = 3 + 0.2 * patient + 0.5 * s + 0.3 * random.nextGaussian();
                    scanners.get(s)
                            .add(Repeats.of(
                                    "p" + patient,
                                    "a",
                                    3,
                                    mean + 0.4 * random.nextGaussian(),
                                    mean + 0.4 * random.nextGaussian()));
                }
            }
            Estimate rdc = Figure.RC.estimate(GivenConditions.of(scanners).between());
            assertThat(rdc.value()).isCloseTo(Reproducibility.of(scanners).rdc().value(), within(1e-9));
            covered += rdc.lower() <= truth && truth <= rdc.upper() ? 1 : 0;
        }
        // 95% of 400, less three standard errors.
        assertThat(covered).isGreaterThan(367);
    }
}
