package org.merit.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class EstimateTest {
    @Test
    void holmFollowsTheStepDownRuleAndSkipsUndefinedTests() {
        // By hand: 0.005 x 4, 0.01 x 3, 0.03 x 2, then 0.04 x 1 raised to the one before it.
        double[] adjusted = Holm.adjust(0.01, 0.04, Double.NaN, 0.03, 0.005);
        assertThat(adjusted[2]).isNaN();
        adjusted[2] = 0;
        assertThat(adjusted).containsExactly(new double[] {0.03, 0.06, 0, 0.06, 0.02}, within(1e-15));
        assertThat(Holm.adjust(0.7, 0.9)).containsExactly(1, 1);
    }

    @Test
    void patientsNeededMatchTheTTable() {
        // For SD 1 and a half width of 0.5: t(17) / √18 = 0.497, while t(16) / √17 = 0.514.
        assertThat(Estimate.student(3, 0.5, 4).patientsFor(0.5)).isEqualTo(18);
        assertThat(Estimate.student(3, 0, 4).patientsFor(0.5)).isEqualTo(2);
    }

    @Test
    void noSpreadGivesAPOfOneOrZero() {
        assertThat(Estimate.student(0, 0, 5).p()).isEqualTo(1);
        assertThat(Estimate.student(2, 0, 5).p()).isZero();
    }
}
