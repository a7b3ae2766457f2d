package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Table;
import org.merit.trial.Trial;
import org.merit.trial.Trials;
import org.merit.trial.study.TrialRequest;

/** Estimators as a study's methods. Their statistics are tested in the module pet. */
class EstimatorsTest {
    private static final String STUDY = """
            population:
              phantom: cylinder
              patients: 2
              voxel_mm: 6
              lesions: {per_patient: 2, diameter_mm: [26, 32], suv: [5, 8], irregularity: 0, heterogeneity: 0, axial_reach_mm: 20}
            scan: {scanner: scanner.yaml, true_counts: 1M}
            methods:
              osem: {reconstruct: {}}
              exact: {estimate: {estimator: maximum-likelihood, model: simulator}}
              wiener: {estimate: {estimator: wiener, prior_patients: 5}}
              sphere: {estimate: scanning-linear}
            tasks:
              quantify: {measures: [suv_mean, volume_ml], segmentation: [true-outline, threshold-40]}
              regions: {include: lesions, reference: water}
            """;

    @TempDir
    Path folder;

    private Trial run(String study, int threads) throws IOException {
        Files.writeString(folder.resolve("scanner.yaml"), """
                {rings: 10, detectors_per_ring: 224, inner_radius_mm: 600, radial_bins: 34, views: 28, ring_pitch_mm: 12,
                 resolution_fwhm_mm: 10, sensitivity_cps_per_kbq: 3, image_size: 36, voxel_mm: 7}
                """);
        Path file = Files.writeString(folder.resolve("study.yaml"), study);
        return Trials.run(
                new TrialRequest(file, null, null, folder.resolve("out"), 1, false),
                new Workers(threads),
                Progress.NONE);
    }

    private static double figure(Table figures, Object... cells) {
        int[] rows = IntStream.range(0, figures.rows().size())
                .filter(row -> figures.rows().get(row).containsAll(List.of(cells)))
                .toArray();
        assertThat(rows).as(Arrays.toString(cells)).hasSize(1);
        return figures.number(rows[0], "estimate");
    }

    @Test
    void evenSpheresAreMeasuredWithoutTheImagesLossAndAreCached() throws IOException {
        Table figures = run(STUDY, 2).result().table("figures");

        // The bound on one lesion's noise is about 1.5%, and there are eight readings.
        assertThat(figure(figures, "regions", "suvr", "lesions", "osem", "relative_bias"))
                .isLessThan(-0.15);
        assertThat(figure(figures, "regions", "suvr", "lesions", "exact", "relative_bias"))
                .isCloseTo(0, within(0.02));
        assertThat(figure(figures, "regions", "suvr", "lesions", "wiener", "relative_bias"))
                .isCloseTo(0, within(0.05));
        assertThat(figure(figures, "diameter_mm", "all", "sphere", "relative_bias"))
                .isCloseTo(0, within(0.05));
        assertThat(figure(figures, "place_mm", "all", "sphere")).isLessThan(1);

        Trial again = run(STUDY, 1);
        assertThat(again.work().get(0)).isEqualTo("Computed: none.");
        assertThat(again.result().table("figures")).isEqualTo(figures);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{reconstruct: {}}|{estimate: map, gaussian: {fwhm_mm: 5}}|estimate",
                "{estimate: scanning-linear}|{from: exact, gaussian: {fwhm_mm: 5}}|makes no image",
                "true_counts: 1M|beds: 2|one bed position",
                "true_counts: 1M|engine: monte-carlo|only the analytic engine",
                "reference: water|reference: liver|liver"
            })
    void whatAnEstimatorCannotDoIsRefused(String from, String to, String cause) {
        assertThatThrownBy(() -> run(STUDY.replace(from, to), 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
