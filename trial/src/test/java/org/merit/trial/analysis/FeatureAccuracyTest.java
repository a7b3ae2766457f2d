package org.merit.trial.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;

class FeatureAccuracyTest {
    private static final List<Repeats> LESIONS = List.of(
            Repeats.of("a", "1", 0, 2, 4),
            Repeats.of("b", "1", Double.NaN, 6, 8),
            Repeats.of("c", "1", 10, 10, 12),
            Repeats.of("d", "1", 10, 11, 13));

    @Test
    void aLesionCountsForEveryFigureThatItsTruthAllows() {
        Estimate bias = FeatureAccuracy.estimate(Figure.ENSEMBLE_BIAS, LESIONS);
        assertThat(bias.value()).isCloseTo((3 + 1 + 2) / 3.0, within(1e-12));
        assertThat(bias.note()).isEqualTo("without 1 of 4 lesions, whose true value is undefined");
        Estimate relative = FeatureAccuracy.estimate(Figure.RELATIVE_BIAS, LESIONS);
        assertThat(relative.value()).isCloseTo(0.15, within(1e-12));
        assertThat(relative.note()).contains("without 2 of 4 lesions");
        assertThat(FeatureAccuracy.estimate(Figure.WSD, LESIONS).patients()).isEqualTo(4);
    }

    @Test
    void noTruthGivesAReason() {
        Estimate relative = FeatureAccuracy.estimate(Figure.RELATIVE_BIAS, LESIONS.subList(0, 2));
        assertThat(relative.isDefined()).isFalse();
        assertThat(relative.note()).isEqualTo("every true value is zero or undefined");
    }
}
