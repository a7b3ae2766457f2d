package org.merit.trial.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.trial.analysis.AcrossScanners;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Conclusion;
import org.merit.trial.analysis.Conclusions;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;

/** Made-up trials, in which the bias of each arm is set by hand and known to about 0.4 points. */
class ConclusionsTest {
    private static final String STUDY = """
            scan: {true_counts: [1M, 4M], realizations: 1}
            tasks: {quantify: {measures: [suv_mean], segmentation: true-outline}}
            compare: {margins: {relative_bias: 0.05}}
            """;

    @TempDir
    Path folder;

    @Test
    void aConclusionHoldsWhileTheBiasStaysWithinItsMargin() throws IOException {
        UncertainAnswer answer = answer(0.025, 0.03);
        assertThat(answer.outcome()).isEqualTo("holds");
        assertThat(answer.sentences().get(0)).startsWith("The conclusion holds");
        assertThat(answer.sentences().get(1)).contains("The lowest adequate dose of osem is 1M.");
    }

    @Test
    void itIsReversedBeyondTheMargin() throws IOException {
        UncertainAnswer answer = answer(0.025, 0.1);
        assertThat(answer.outcome()).isEqualTo("fragile");
        assertThat(status(answer, Conclusion.Kind.VERDICT)).isEqualTo(Conclusion.Status.REVERSED);
        assertThat(status(answer, Conclusion.Kind.LOWEST_DOSE)).isEqualTo(Conclusion.Status.REVERSED);
        assertThat(answer.sentences())
                .contains("The lowest adequate dose of osem is 1M as written, but 4M with varied.");
    }

    @Test
    void itIsNoLongerShownAtTheMargin() throws IOException {
        UncertainAnswer answer = answer(0.025, 0.05);
        assertThat(status(answer, Conclusion.Kind.VERDICT)).isEqualTo(Conclusion.Status.NOT_SHOWN);
        assertThat(answer.sentences().get(0)).contains("fragile", "None shows the contrary");
    }

    @Test
    void aChangeOfSignIsAReversal() throws IOException {
        UncertainAnswer answer = answer(0.025, -0.025);
        assertThat(status(answer, Conclusion.Kind.VERDICT)).isEqualTo(Conclusion.Status.HOLDS);
        assertThat(status(answer, Conclusion.Kind.DIFFERENCE)).isEqualTo(Conclusion.Status.REVERSED);
    }

    @Test
    void anOpenVerdictIsNotPassedOffAsHolding() throws IOException {
        assertThat(answer(0.05, 0.05).sentences())
                .contains("Not counted: 1 verdict that the study as written leaves inconclusive.");
    }

    @Test
    void theBestMethodCanChange() throws IOException {
        MadeUp made = new MadeUp(folder, 30, """
                scan: {realizations: 1}
                methods: {a: {reconstruct: {}}, b: {from: a, gaussian: {fwhm_mm: 5}}}
                tasks: {detect: {}}
                """);
        made.dPrime = (arm, diameterMm) -> arm.method().equals("a") ? 2 : 1;
        Analysis base = made.analysis(1);
        made.dPrime = (arm, diameterMm) -> arm.method().equals("a") ? 1 : 2;
        assertThat(Conclusions.of(base, Map.of("varied", made.analysis(2))))
                .filteredOn(one -> one.kind() == Conclusion.Kind.BEST_METHOD)
                .singleElement()
                .satisfies(one -> assertThat(one.fates())
                        .containsEntry("varied", new Conclusion.Fate(Conclusion.Status.REVERSED, "b")));
    }

    @Test
    void areasArePairedBetweenScanners() throws IOException {
        MadeUp made = new MadeUp(folder, 200, "scan: {realizations: 1}\ntasks: {detect: {}}");
        Map<String, Analysis> scanners = new LinkedHashMap<>(Map.of("old", made.analysis(1)));
        made.dPrime = (arm, diameterMm) -> 2;
        scanners.put("new", made.analysis(1));
        AcrossScanners across = new AcrossScanners(scanners);
        Yardstick auc = across.first().leadingAreas().get(0);
        AcrossScanners.Gap gap = across.gaps(auc, Stratum.ALL).get(0);

        // Φ(2 / √2) − Φ(1.2 / √2), with the same noise on both, which pairing must take out.
        assertThat(gap.first()).isEqualTo("new");
        assertThat(gap.estimate().value())
                .isCloseTo(0.92135 - 0.80193, within(3 * gap.estimate().se()));
        assertThat(gap.estimate().se())
                .isLessThan(auc.figure(across.first().reference()).se());
    }

    private UncertainAnswer answer(double written, double varied) throws IOException {
        MadeUp made = new MadeUp(folder, 30, STUDY);
        made.bias = arm -> arm.dose().label().equals("1M") ? -0.2 - written : -0.2;
        Analysis base = made.analysis(1);
        made.bias = arm -> arm.dose().label().equals("1M") ? -0.2 - varied : -0.2;
        return new UncertainAnswer(
                base.reference(), Conclusions.of(base, Map.of("varied", made.analysis(1))), List.of("varied"));
    }

    private static Conclusion.Status status(UncertainAnswer answer, Conclusion.Kind kind) {
        return answer.all().stream()
                .filter(one -> one.kind() == kind && one.leading())
                .findFirst()
                .orElseThrow()
                .status();
    }
}
