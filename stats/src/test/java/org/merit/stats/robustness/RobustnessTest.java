package org.merit.stats.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;
import org.merit.stats.Estimate;

class RobustnessTest {
    private static double[][] scans(double... values) {
        return Arrays.stream(values).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
    }

    @Test
    void theCvIntervalMatchesTheExactOneWhateverTheSign() {
        // SciPy: the noncentral t inverted by brentq. Vangel's approximation is within 2e-6 of it at this CV.
        for (int sign : new int[] {1, -1}) {
            Estimate cv = Variation.of(scans(326 * sign, 302 * sign, 307 * sign, 299 * sign, 329 * sign), false)
                    .cv();
            assertThat(cv.value()).isCloseTo(0.04459102203890677, within(1e-14));
            assertThat(cv.lower()).isCloseTo(0.02670044838447684, within(2e-6));
            assertThat(cv.upper()).isCloseTo(0.12866571654312084, within(2e-6));
        }
    }

    @Test
    void theCvIntervalOfFourScansCovers95Percent() {
        ContinuousSampler normal = ZigguratSampler.NormalizedGaussian.of(new Seed(1).random());
        long covered = IntStream.range(0, 2000)
                .mapToObj(run -> Variation.of(
                                scans(normal.samples(4).map(z -> 50 + 5 * z).toArray()), false)
                        .cv())
                .filter(cv -> cv.lower() < 0.1 && cv.upper() > 0.1)
                .count();
        assertThat(covered / 2000.0).isCloseTo(0.95, within(0.015)); // Three binomial SDs.
    }

    @Test
    void regionsPoolByTheRootOfTheirMeanSquare() {
        assertThat(Variation.of(new double[][] {{9, 80}, {10, 100}, {11, 120}}, false)
                        .cv()
                        .value())
                .isCloseTo(Math.sqrt((0.01 + 0.04) / 2), within(1e-14));
    }

    @Test
    void onlyAFeatureThatCanChangeSignIsNearZero() {
        assertThat(Variation.of(scans(0.2, -0.01, 0.3, 0.25), false).nearZero()).isTrue();
        assertThat(Variation.of(scans(0, 0, 0, 0), false).nearZero()).isTrue();
        assertThat(Variation.of(scans(0.01, 0.2, 0.02, 0.1), true).nearZero()).isTrue();
        assertThat(Variation.of(scans(0.01, 0.2, 0.02, 0.1), false).nearZero()).isFalse();
        assertThat(Variation.of(scans(0.51, 0.5, 0.52, 0.5), true).nearZero()).isFalse();
    }

    @Test
    void theTrendMatchesSciPysLinregress() {
        VolumeTrend trend = VolumeTrend.of(
                new double[] {35, 80, 180, 430, 1000}, new double[] {-4.1, -4.6, -4.4, -5.3, -5.2}, false);
        assertThat(trend.slope()).isCloseTo(-0.16926832581787737, within(1e-13));
        assertThat(trend.scatter()).isCloseTo(0.0575153051973225, within(1e-13));
    }

    @Test
    void aJackknifedDifferenceOfMeansIsThePairedTTest() {
        Function<double[], Jackknife> mean = values -> Jackknife.of(
                Jackknife.groups(Set.of("0", "1", "2")),
                out -> IntStream.range(0, 3)
                        .filter(at -> !out.contains(String.valueOf(at)))
                        .mapToDouble(at -> values[at])
                        .average()
                        .orElseThrow());
        Estimate gap = mean.apply(new double[] {11, 52, 93})
                .minus(mean.apply(new double[] {10, 50, 90}))
                .estimate();
        assertThat(gap.value()).isCloseTo(2, within(1e-12));
        assertThat(gap.se()).isCloseTo(1 / Math.sqrt(3), within(1e-12));
    }
}
