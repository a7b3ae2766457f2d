package org.merit.stats.concordance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against wilcox.test of R 4.5.3. */
class WilcoxonTest {
    static Pairs pairs(double[] x, double[] y) {
        return Pairs.of(IntStream.range(0, x.length).mapToObj(i -> "p" + i).toList(), x, y);
    }

    private static Wilcoxon ofDifferences(int n, IntToDoubleFunction difference) {
        return Wilcoxon.of(pairs(
                new double[n],
                IntStream.rangeClosed(1, n).mapToDouble(difference).toArray()));
    }

    /** From wilcox.test(sin((1:n)^2) + 0.1, exact = n <= 300, conf.int = TRUE, tol.root = 1e-12). */
    @ParameterizedTest
    @CsvSource({
        "6, 9.0, 0.84375, -0.07234200503309, -0.8917788534431, 0.9414709848079",
        "7, 10.0, 0.578125, -0.179360200212, -0.8537526527595, 0.5121184852418",
        "20, 90.0, 0.5958194732666, -0.1673259077374, -0.5239120446032, 0.239883367572",
        "49, 631.0, 0.8591677938271, 0.03101675022412, -0.2742354363502, 0.189835026113",
        "300, 26396.0, 0.01092509636679, 0.09342911526714, 0.02530150377804, 0.1517380327237",
        "1000, 296629.0, 3.840409480596e-07, 0.09901707547625, 0.06942615440783, 0.12694939446"
    })
    void untiedDifferences(int n, double statistic, double p, double shift, double lower, double upper) {
        Wilcoxon test = ofDifferences(n, i -> Math.sin(i * i) + 0.1);
        assertThat(test.statistic()).isEqualTo(statistic);
        assertThat(test.p()).isCloseTo(p, within(1e-9 * p));
        // Beyond the exact range R takes any root between the two middle averages, which lie under 1e-6 apart.
        assertThat(test.shift().value()).isCloseTo(shift, within(test.exact() ? 1e-11 : 1e-6));
        assertThat(test.shift().lower()).isCloseTo(lower, within(1e-11));
        assertThat(test.shift().upper()).isCloseTo(upper, within(1e-11));
    }

    @Test
    void manyTiesCorrectTheNormalApproximation() {
        Wilcoxon test = ofDifferences(1000, i -> Math.rint(10 * Math.sin(i * i) + 0.4));
        assertThat(test.statistic()).isEqualTo(251_917);
        assertThat(test.p()).isCloseTo(0.024920182304062, within(1e-12));
    }

    /** The p is from listing all 1,024 choices of sign. The tenths differ in floating point. */
    @Test
    void tiesAndZerosSurviveRounding() {
        int[] tenths = {1, 1, -1, 2, 0, 3, 3, -2, 5, 1, 0, 4};
        double[] x = IntStream.range(0, 12).mapToDouble(i -> 7 * i * i / 10.0).toArray();
        double[] y = IntStream.range(0, 12)
                .mapToDouble(i -> (7 * i * i + tenths[i]) / 10.0)
                .toArray();
        Wilcoxon test = Wilcoxon.of(pairs(x, y));
        assertThat(test.nonZero()).isEqualTo(10);
        assertThat(test.statistic()).isEqualTo(47);
        assertThat(test.p()).isEqualTo(0.052734375);
    }

    @Test
    void aPatientGivesOneDifference() {
        Wilcoxon test = Wilcoxon.of(Pairs.of(List.of("a", "b", "a", "a"), new double[4], new double[] {1, 9, 2, 6}));
        assertThat(test.p()).isEqualTo(0.5);
        assertThat(test.shift().value()).isEqualTo(6);
        assertThat(test.shift().hasInterval()).isFalse();
    }
}
