package org.merit.trial.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;
import org.merit.measure.Measure;
import org.merit.measure.TrueOutline;
import org.merit.pet.simulation.Dose;
import org.merit.stats.Estimate;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Quantity;

/** Made-up protocols measure two lesions with a known bias and SD, so each true RMSE is √(bias² + SD²). */
class TwinRankingTest {
    private static final Seed SEED = new Seed(1);
    private static final List<Double> TRUTHS = List.of(4.0, 10.0);

    private final Random random = new Random(7);

    @Test
    void figuresWorkedByHand() {
        TwinReadings one = readings("a", List.of(List.of(5.0, 10.0), List.of(3.0, 14.0), List.of(4.0, Double.NaN)));
        // Errors of 1, 0; −1, 4; and 0, −10, since a failure counts as 0.
        assertThat(one.rmse(false).value()).isCloseTo(Math.sqrt(118.0 / 6), within(1e-12));
        assertThat(one.rmse(true).value()).isCloseTo(Math.sqrt((2 / 16.0 + 0.16 + 1) / 6), within(1e-12));
        assertThat(one.bias(false).value()).isCloseTo(-1, within(1e-12));
        assertThat(one.bias(false).se()).isCloseTo(Math.sqrt((2.25 + 6.25 + 16) / 2 / 3), within(1e-12));
        assertThat(one.spread(false).value()).isCloseTo(Math.sqrt((1 + 52) / 2.0), within(1e-12));
        assertThat(one.failures()).isEqualTo(1);
    }

    @Test
    void theLeastErrorWinsThoughOthersHaveLessBiasOrNoise() {
        TwinRanking ranking = TwinRanking.of(
                List.of(
                        drawn("noisy", 0, 0.2, 200),
                        drawn("balanced", 0.06, 0.08, 200),
                        drawn("smooth", 0.2, 0.01, 200)),
                true,
                SEED);
        assertThat(ranking.best().readings().arm().method()).isEqualTo("balanced");
        assertThat(ranking.best().rmse().value())
                .isCloseTo(0.1, within(3 * ranking.best().rmse().se()));
        assertThat(ranking.best().chance()).isEqualTo(1);
        assertThat(ranking.places()).extracting(TwinRanking.Place::isRuledOut).containsExactly(false, true, true);
    }

    @Test
    void identicalProtocolsShareTheWin() {
        TwinReadings one = drawn("a", 0, 0.1, 10);
        assertThat(TwinRanking.of(List.of(one, readings("b", one.values())), true, SEED)
                        .places())
                .allSatisfy(place -> {
                    assertThat(place.chance()).isEqualTo(0.5);
                    assertThat(place.isRuledOut()).isFalse();
                });
    }

    @Test
    void amongEqualsNoneIsRuledOutAndTheHeldOutErrorIsFair() {
        int trials = 100;
        int ruledOut = 0;
        double least = 0;
        double heldOut = 0;
        for (int trial = 0; trial < trials; trial++) {
            TwinRanking ranking = TwinRanking.of(
                    IntStream.range(0, 6)
                            .mapToObj(n -> drawn("m" + n, 0, 0.1, 15))
                            .toList(),
                    true,
                    SEED);
            ruledOut += ranking.places().stream()
                    .filter(TwinRanking.Place::isRuledOut)
                    .toList()
                    .size();
            least += ranking.best().rmse().value() / trials;
            heldOut += ranking.heldOutRmse() / trials;
        }
        assertThat(ruledOut).isLessThan(6 * trials / 20);
        assertThat(least).isLessThan(0.088);
        // One trial's SD is about 0.013.
        assertThat(heldOut).isCloseTo(0.1, within(0.004));
    }

    @Test
    void theIntervalsCover() {
        int[] covered = new int[3];
        double[] truths = {0.1, 0.06, 0.08 / 1.06};
        for (int trial = 0; trial < 1000; trial++) {
            TwinReadings one = drawn("a", 0.06, 0.08, 30);
            List<Estimate> found = List.of(one.rmse(true), one.bias(true), one.spread(true));
            for (int i = 0; i < 3; i++) {
                covered[i] += found.get(i).lower() <= truths[i]
                                && truths[i] <= found.get(i).upper()
                        ? 1
                        : 0;
            }
        }
        // 950, give or take three standard errors.
        assertThat(Arrays.stream(covered)).allSatisfy(count -> assertThat(count).isBetween(929, 971));
    }

    private TwinReadings drawn(String name, double bias, double sd, int realizations) {
        return readings(
                name,
                Stream.generate(() -> TRUTHS.stream()
                                .map(truth -> truth * (1 + bias + sd * random.nextGaussian()))
                                .toList())
                        .limit(realizations)
                        .toList());
    }

    private static TwinReadings readings(String name, List<List<Double>> values) {
        return new TwinReadings(
                new Arm(name, new DoseLevel(new Dose.TrueCounts(1e6, null))),
                new Quantity(Measure.SUV_MEAN, new TrueOutline()),
                TRUTHS,
                values);
    }
}
