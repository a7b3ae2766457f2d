package org.merit.stats.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.stats.Estimate;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.power.PatientPower;

class CurvesAndCallsTest {
    private static KaplanMeier curve(String events) {
        return new KaplanMeier(new Survival(new double[] {1, 2, 5, 9}, Cohort.flags(events)));
    }

    @Test
    void aMedianIsHalfwayAlongAFlatHalfAndNeverTheLastTime() {
        assertThat(curve("1111").median(KaplanMeier.Scale.LOG_LOG).value()).isEqualTo(3.5);
        assertThat(curve("1100").median(KaplanMeier.Scale.LOG_LOG).value()).isEqualTo(5.5);
        assertThat(curve("1000").median(KaplanMeier.Scale.LOG_LOG).value()).isNaN();
        assertThat(curve("1000").at(10).survival()).isNaN();
        assertThat(curve("1111").at(10).survival()).isZero();
        assertThat(curve("1111").at(9).se()).isNaN();
    }

    @Test
    void riskGroupsKeepTiesTogetherAndAreNeverEmpty() {
        assertThat(RiskGroups.atQuantiles(new double[] {1, 0, 1, 1, 1}, 2).members(0))
                .containsExactly(1);
        assertThat(RiskGroups.atQuantiles(new double[] {3, 3, 3}, 4).count()).isOne();
        Random random = new Random(7);
        for (int trial = 0; trial < 200; trial++) {
            RiskGroups groups = RiskGroups.atQuantiles(
                    random.ints(1 + trial % 9, 0, 4).asDoubleStream().toArray(), 2 + trial % 5);
            IntStream.range(0, groups.count())
                    .forEach(g -> assertThat(groups.members(g)).isNotEmpty());
        }
    }

    @Test
    void pairedCallsGetMcNemarsExactTestAndWilsonsInterval() {
        Calls first = new Calls(20, k -> k < 15);
        Interval difference = first.minus(new Calls(20, k -> k >= 7 && k < 16));
        // Seven against one: twice (1 + 8)/256.
        assertThat(difference.p()).isCloseTo(18.0 / 256, within(1e-12));
        assertThat(difference.estimate()).isEqualTo(0.3);
        assertThat(difference.lower())
                .isCloseTo(6.0 / 22 - Estimate.Z * Math.sqrt((10.0 / 22 - 36.0 / 484) / 22), within(1e-12));
        assertThat(first.minus(first).p()).isOne();
        assertThat(first.minus(first).lower()).isNegative();
        // Wilson's limits are where the score statistic reaches z.
        double lower = first.share().lower();
        assertThat((0.75 - lower) / Math.sqrt(lower * (1 - lower) / 20)).isCloseTo(Estimate.Z, within(1e-9));
    }

    @Test
    void hanleyAndMcNeilsVarianceAtChanceIsThatOfMannAndWhitney() {
        assertThat(PatientPower.hanleyMcNeil(0.5, 30, 70)).isCloseTo(101 / (12.0 * 2100), within(1e-15));
    }
}
