package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.yaml.Yaml;
import org.merit.pet.scan.CountSummary;
import org.merit.trial.cache.Cache;
import org.merit.trial.study.Study;
import org.merit.trial.study.TrialRequest;
import org.merit.trial.study.UncertainStudies;

class UncertainInputsTest {
    private static final String STUDY = """
            population: {phantom: cylinder, patients: 1, voxel_mm: 4, lesions: {per_patient: 3, diameter_mm: [22, 26], contrast: [4, 6], axial_reach_mm: 40}}
            scan: {scanner: scanner.yaml, true_counts: 300k, realizations: 1}
            methods: {osem: {reconstruct: {iterations: 2, subsets: 4, psf: true}}}
            tasks: {quantify: {measures: [suv_mean], segmentation: true-outline}}
            """;

    @TempDir
    Path folder;

    @Test
    void eachInputChangesWhatItNames() {
        String text = STUDY + "uncertain: {resolution_factor: 2, scatter_factor: 1.5, lesion_contrast_factor: 0.5}";
        Result result = new TinyTrial(folder).anyKind(text, 2).result();
        Map<String, PatientOutcome> runs = new HashMap<>();
        Map<String, Study> studies = read(text).all();
        Cache cache = new Cache(folder.resolve("cache"), 1 << 30);
        studies.forEach((label, study) -> runs.put(
                label,
                Runner.run(study, cache, new Tally(study), Workers.ONE, Progress.NONE)
                        .patients()
                        .get(0)));
        PatientOutcome base = Objects.requireNonNull(runs.get("as written"));

        CountSummary usual = base.scans().get(0).counts();
        CountSummary scattered = Objects.requireNonNull(runs.get("scatter \u00d7 1.5"))
                .scans()
                .get(0)
                .counts();
        assertThat(scattered.trues()).isCloseTo(usual.trues(), withinPercentage(1e-6));
        assertThat(scattered.scatter() / usual.scatter()).isCloseTo(1.5, within(1e-4));

        List<Truth.KnownLesion> faint = Objects.requireNonNull(runs.get("lesion contrast \u00d7 0.5"))
                .truth()
                .lesions();
        assertThat(faint).hasSize(3).zipSatisfy(base.truth().lesions(), (half, whole) -> {
            assertThat(half.centre()).isEqualTo(whole.centre());
            assertThat(half.uptake().suvMean()).isCloseTo(whole.uptake().suvMean() / 2, withinPercentage(1e-3));
        });

        // A ball of radius R keeps about 1 − 3σ / (√(2π) R) of its contrast: 24 mm loses 27 points more at 18 mm than
        // at 9,
        // and less of that once the image's own voxels have blurred it too.
        Study blurred = Objects.requireNonNull(studies.get("resolution \u00d7 2"));
        assertThat(blurred.protocol().simulated().resolutionFwhmMm()).isEqualTo(18);
        assertThat(blurred.settings().get("methods"))
                .isEqualTo(read(text).base().settings().get("methods"));
        assertThat(bias(result, "as written") - bias(result, "resolution \u00d7 2"))
                .isBetween(0.1, 0.27);
        assertThat(result.table("uncertain").get(0, "conclusion")).isEqualTo("none");
    }

    @Test
    void cornersAddEveryCombination() {
        assertThat(read(STUDY
                                + "uncertain: {scatter_fraction: [0.2, 0.5], lesion_contrast_factor: [1, 2], corners: true}")
                        .varied()
                        .keySet())
                .containsExactly(
                        "scatter fraction 0.2",
                        "scatter fraction 0.5",
                        "lesion contrast \u00d7 2",
                        "scatter fraction 0.2, lesion contrast \u00d7 2",
                        "scatter fraction 0.5, lesion contrast \u00d7 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "uncertain: {} | needs an input to vary",
                "uncertain: {resolution: 2} | resolution_factor",
                "uncertain: {scatter_factor: 1} | nothing would change",
                "uncertain: {scatter_factor: [2, 0.5]} | lower end first",
                "uncertain: {resolution_factor: [0.5, 2]} | sharper than this scanner can be simulated",
                "{uncertain: {scatter_factor: 2}, scan: {engine: monte-carlo}} | no effect with the Monte Carlo engine",
                "{uncertain: {lesion_contrast_factor: 2}, population: {phantom: cylinder, voxel_mm: 8}} | has no lesions",
                "{uncertain: {scatter_factor: 2}, scan: {scanner: [biograph-mct, discovery-mi]}} | does not go with several scanners",
            })
    void whatCannotBeVariedIsRefused(String study, String message) {
        String text = study.startsWith("{") ? study : STUDY + study;
        assertThatThrownBy(() -> new TinyTrial(folder).anyKind(text, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private UncertainStudies read(String text) {
        TrialRequest request = new TinyTrial(folder).request(text);
        return UncertainStudies.read(Yaml.read(request.file()), request);
    }

    private static double bias(Result result, String variation) {
        return TinyTrial.cell(result.table("uncertain_figures"), "estimate", variation, "relative_bias", "all");
    }
}
