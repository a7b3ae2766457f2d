package org.merit.stats.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;

class FigureTest {
    private static final List<Repeats> LESIONS = List.of(
            Repeats.of("a", "1", 2, 1, 3),
            Repeats.of("a", "2", 4, 6, 10),
            Repeats.of("b", "1", 5, 4, 4),
            Repeats.of("c", "1", 1, 1, 2));

    private static List<Repeats> biased(double... biases) {
        return IntStream.range(0, biases.length)
                .mapToObj(i -> Repeats.of("p" + i, "1", 10, 10 + biases[i]))
                .toList();
    }

    @Test
    void lesionsAreAveragedWithinEachPatientFirst() {
        assertThat(Figure.ENSEMBLE_BIAS.estimate(LESIONS).value()).isCloseTo((2 - 1 + 0.5) / 3, within(1e-15));
        assertThat(Figure.VARIANCE.estimate(LESIONS).value()).isCloseTo((5 + 0 + 0.5) / 3, within(1e-15));
        assertThat(Figure.EMSE.estimate(LESIONS).value()).isCloseTo((10.5 + 1 + 0.5) / 3, within(1e-15));
    }

    @ParameterizedTest
    @EnumSource(Figure.class)
    void copiesOfALesionAddNoEvidence(Figure figure) {
        Estimate once = figure.estimate(LESIONS);
        Estimate twice = figure.estimate(
                Stream.concat(LESIONS.stream(), LESIONS.stream()).toList());
        assertThat(twice.patients()).isEqualTo(3);
        assertThat(twice.halfWidth()).isCloseTo(once.halfWidth(), withinPercentage(1e-6));
        assertThat(figure.isBias() || once.lower() >= 0).isTrue();
    }

    @ParameterizedTest
    @EnumSource(Figure.class)
    void tooLittleDataGivesAReason(Figure figure) {
        assertThat(figure.estimate(List.of()).note()).isEqualTo("no lesion was measured");
        assertThat(new Comparison(figure, List.of(), List.of()).verdict(1)).isEqualTo(Verdict.INCONCLUSIVE);
        Estimate onePatient = figure.estimate(LESIONS.subList(0, 2));
        assertThat(onePatient.value()).isFinite();
        assertThat(List.of(onePatient.se(), onePatient.lower(), onePatient.upper(), onePatient.p()))
                .containsOnly(Double.NaN);
        assertThat(onePatient.note()).contains("two or more patients");
    }

    @Test
    void undefinedFiguresSayWhy() {
        assertThat(Figure.RC.estimate(biased(1, 2)).note()).contains("two or more realisations");
        assertThat(Figure.RELATIVE_BIAS
                        .estimate(List.of(Repeats.of("a", "1", 0, 1)))
                        .note())
                .contains("not above zero");
        assertThat(Figure.WCV.estimate(List.of(Repeats.of("a", "1", 1, 0, 0))).note())
                .contains("not above zero");
    }

    @Test
    void aLesionMissingOnOneSideIsLeftOutOfBoth() {
        Estimate difference =
                new Comparison(Figure.ENSEMBLE_BIAS, biased(1, 9, 3), biased(0, Double.NaN, 1)).difference();
        assertThat(difference.value()).isEqualTo(1.5);
        assertThat(difference.patients()).isEqualTo(2);
    }

    @Test
    void aBiasIsJudgedByItsDistanceFromZero() {
        List<Repeats> reference = biased(-2, -2.1, -1.9, -2);
        Function<List<Repeats>, Verdict> verdict =
                test -> new Comparison(Figure.ENSEMBLE_BIAS, test, reference).verdict(0.5);
        assertThat(verdict.apply(biased(1, 1.1, 1, 0.9))).isEqualTo(Verdict.NON_INFERIOR);
        assertThat(verdict.apply(biased(-3, -3.1, -3, -2.9))).isEqualTo(Verdict.INFERIOR);
        assertThat(verdict.apply(biased(3, 3.1, 3, 2.9))).isEqualTo(Verdict.INFERIOR);
        // No difference on average, and a p near 1, but far too much spread to rule out a loss.
        assertThat(verdict.apply(biased(-5, 1, -4, 0))).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 9, 100})
    void theDefaultBinsHoldEveryLesionOnce(int count) {
        List<Repeats> lesions = IntStream.range(0, count)
                .mapToObj(i -> Repeats.of("p" + i, "1", 0.3 * (1 + i % 10), 1))
                .toList();
        assertThat(BiasProfile.of(lesions, BiasProfile.edges(lesions)).stream()
                        .mapToInt(BiasProfile.Bin::lesions)
                        .sum())
                .isEqualTo(count);
    }
}
