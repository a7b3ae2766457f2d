package org.merit.trial.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.study.Reading;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Area;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.DoseFinder;
import org.merit.trial.analysis.Stratum;

class DetectionFiguresTest {
    private static final String STUDY = """
            scan: {true_counts: [5M, 20M]}
            methods: {osem: {reconstruct: {}}, mine: {from: osem, gaussian: {fwhm_mm: 5}}}
            compare: {margins: {auc: 0.05}}
            tasks:
              detect: {}
            """;

    @TempDir
    Path folder;

    @Test
    void aBandHoldsItsLesionsAndTheirPlacesInTheTwin() throws IOException {
        MadeUp trial = new MadeUp(folder, 15, STUDY);
        trial.dPrime = (arm, mm) -> mm / 10;
        Analysis analysis = trial.analysis(1);
        Area auc = analysis.areas().get(0);
        Reading reading = auc.outcome().reading(analysis.reference());
        for (int band = 0; band < 2; band++) {
            int wins = 0;
            for (int pair = 0; pair < 15 * 15; pair++) {
                wins += reading.rating(4 * (pair / 15) + band) > reading.rating(4 * (pair % 15) + 2 + band) ? 1 : 0;
            }
            assertThat(auc.figure(analysis.reference(), analysis.bands().get(band))
                            .value())
                    .isCloseTo(wins / 225.0, within(1e-12));
        }
    }

    @Test
    void aSaturatedAucGivesNoCertaintyUntilThereAreManyPatients() throws IOException {
        // Half of 1 − 0.025^(1/n) is 0.05002 for 35 patients and 0.0487 for 36.
        for (int patients : List.of(4, 35, 36)) {
            MadeUp trial = new MadeUp(folder, patients, STUDY);
            trial.dPrime = (arm, mm) -> 100;
            Analysis analysis = trial.analysis(2);
            Area auc = analysis.areas().get(0);
            assertThat(auc.figure(analysis.reference()).hasInterval()).isFalse();
            assertThat(auc.againstReference()).hasSize(3).allSatisfy(difference -> {
                assertThat(difference.verdict()).isEqualTo(patients < 36 ? Verdict.INCONCLUSIVE : Verdict.NON_INFERIOR);
                assertThat(difference.adjustedP()).isNaN();
            });
            assertThat(Warnings.of(analysis, new DoseFinder(analysis)))
                    .anyMatch(text -> text.contains("not certainty"));
            if (patients < 36) {
                assertThat(MadeUp.answer(analysis)).contains("about 36 patients would do");
            }
        }
    }

    @Test
    void nearPerfectionALossOfTheWholeMarginIsSeldomCalledNonInferior() throws IOException {
        MadeUp trial = new MadeUp(folder, 6, STUDY);
        // Φ(2.326 / √2) is 0.95.
        trial.dPrime = (arm, mm) -> arm.label().equals("osem at 20M") ? 100 : 2.326;
        long wrong = IntStream.range(0, 300)
                .filter(seed -> trial.analysis(seed)
                                .areas()
                                .get(0)
                                .againstReference()
                                .get(0)
                                .verdict()
                        == Verdict.NON_INFERIOR)
                .count();
        assertThat(wrong).isLessThanOrEqualTo((long) (0.025 * 300));
    }

    @Test
    void aFewLesionsCannotRuleOutALossOfSome() throws IOException {
        MadeUp trial = new MadeUp(folder, 3, STUDY);
        int decided = 0;
        for (int seed = 0; seed < 40; seed++) {
            Analysis analysis = trial.analysis(seed);
            Area auc = analysis.areas().get(0);
            for (Difference one : auc.againstReference()) {
                // Six lesions miss a share of 0.4593 with a chance of 2.5%. For those, the observer might only guess.
                double hidden = 0.4592 * (auc.figure(one.pair().first()).value() - 0.5);
                if (hidden - one.estimate().value() > 0.05) {
                    assertThat(one.verdict()).isNotEqualTo(Verdict.NON_INFERIOR);
                }
                assertThat(auc.loss(one.pair(), Stratum.ALL).upper())
                        .isGreaterThanOrEqualTo(hidden - one.estimate().value());
                decided += one.estimate().hasInterval() && one.estimate().halfWidth() < hidden ? 1 : 0;
            }
        }
        assertThat(decided).as("pairs whose own interval is narrower").isPositive();
    }

    @Test
    void ofManyMethodsTheLowestAndTheHighestAreNamed() throws IOException {
        MadeUp trial = new MadeUp(
                folder,
                60,
                "methods: {a: {reconstruct: {iterations: [1, 2, 3, 4, 5, 6]}}}\ntasks: {detect: {}, quantify: {}}");
        trial.dPrime =
                (arm, mm) -> arm.method().endsWith("5") ? 0.3 : arm.method().endsWith("6") ? 2 : 1;
        trial.bias = arm -> arm.method().endsWith("6") ? -0.3 : arm.method().endsWith("2") ? 0.1 : 0;
        Analysis analysis = trial.analysis(5);
        assertThat(MadeUp.answer(analysis))
                .containsPattern(
                        "by −.* with a iterations=5 and \\+.* with a iterations=6. The 3 other methods lie between");
        assertThat(String.join(" ", new Answer(analysis).findings()))
                .containsSubsequence("using a iterations=6", "using a iterations=2", "the 3 other methods");
    }

    @Test
    void aMethodThatErasesSmallLesionsIsNamed() throws IOException {
        MadeUp trial = new MadeUp(folder, 60, STUDY);
        trial.nmse = arm -> arm.method().equals("mine") ? 0.05 : 0.1;
        assertThat(MadeUp.answer(trial.analysis(3))).doesNotContain("wins on");
        trial.dPrime = (arm, mm) -> arm.method().equals("mine") && mm < 10 ? 0 : 1.5;
        assertThat(MadeUp.answer(trial.analysis(3)))
                .contains("mine wins on image error but loses on detection")
                .doesNotContain("osem wins");
        // What it gains on large lesions hides the loss from the overall AUC.
        trial.dPrime = (arm, mm) -> arm.method().equals("osem") ? 1 : mm < 10 ? 0.3 : 2.5;
        assertThat(MadeUp.answer(trial.analysis(3)))
                .contains("mine wins on image error", "AUC for lesions of under 10 mm");
    }

    @Test
    void aMethodThatHelpsDetectionAndBiasesTheSuvIsNamed() throws IOException {
        MadeUp trial = new MadeUp(folder, 60, STUDY + "  quantify: {measures: suv_mean}");
        trial.dPrime = (arm, mm) -> arm.method().equals("mine") ? 1.8 : 1;
        trial.bias = arm -> arm.method().equals("mine") ? -0.3 : -0.1;
        assertThat(MadeUp.answer(trial.analysis(4)))
                .contains("mine helps detection but biases the measurements", "for want of a margin: quantify");
        trial.bias = arm -> arm.method().equals("mine") ? -0.05 : 0.3;
        assertThat(MadeUp.answer(trial.analysis(4))).doesNotContain("biases");
    }

    @Test
    void aResolvedButTrivialLossIsNoConflict() throws IOException {
        MadeUp trial = new MadeUp(folder, 3000, STUDY + "  quantify: {measures: suv_mean}");
        trial.dPrime = (arm, mm) -> arm.method().equals("mine") ? 1.8 : 1;
        trial.bias = arm -> arm.method().equals("mine") ? -0.107 : -0.1;
        Analysis analysis = trial.analysis(4);
        assertThat(analysis.accuracy(Figure.RELATIVE_BIAS, analysis.leading()).differences(Stratum.ALL))
                .anyMatch(one ->
                        one.pair().first().dose().equals(one.pair().second().dose()) && one.adjustedP() < 0.05);
        assertThat(MadeUp.answer(analysis)).doesNotContain("biases");
    }

    @Test
    void aMarginForATaskThatTheStudyLacksIsWarnedOf() throws IOException {
        assertThat(new MadeUp(folder, 2, STUDY.replace("auc: 0.05", "wcv: 0.05, eroc_area: 0.1")).study.warnings())
                .anyMatch(text -> text.contains("wcv is not used"))
                .anyMatch(text -> text.contains("eroc_area is not used"));
    }
}
