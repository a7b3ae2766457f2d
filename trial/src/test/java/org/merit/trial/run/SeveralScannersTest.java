package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.yaml.Yaml;
import org.merit.trial.Trial;
import org.merit.trial.study.ScannerStudies;
import org.merit.trial.study.Study;
import org.merit.trial.study.TrialRequest;

class SeveralScannersTest {
    private static final String STUDY = """
            population: {phantom: cylinder, patients: 2, voxel_mm: 6, lesions: {per_patient: 3, diameter_mm: 24, contrast: 4}}
            scan: {scanner: %s, activity_mbq: 50, duration_s: 10}
            methods: {osem: {reconstruct: {iterations: 1, subsets: 4}}}
            tasks: {quantify: {measures: [suv_mean], segmentation: true-outline}}
            """;

    @TempDir
    Path folder;

    @Test
    void theSamePatientsGiveTheRdcOfTheirMeasurements() throws IOException {
        TinyTrial tiny = new TinyTrial(folder);
        Files.writeString(folder.resolve("keen.yaml"), TinyTrial.SCANNER.replace("kbq: 10", "kbq: 30"));
        Result alone = tiny.anyKind(STUDY.formatted("scanner.yaml"), 1).result();
        Trial trial = tiny.anyKind(STUDY.formatted("[scanner.yaml, keen.yaml]"), 2);
        Result both = trial.result();

        assertThat(trial.work().get(0)).startsWith("scanner: Computed: none.");
        assertThat(both.table("lesions")).isEqualTo(alone.table("lesions"));
        Table scans = both.table("scans");
        assertThat(scans.number(4, "trues") / scans.number(0, "trues")).isCloseTo(3, within(1e-3));

        // The RDC is 1.96 times the RMS difference between a scan on one scanner and a scan on the other.
        Table measured = both.table("measurements");
        List<Double> squares = new ArrayList<>();
        for (int one = 0; one < 12; one++) {
            for (int other = 12; other < 24; other++) {
                if (measured.rows()
                        .get(one)
                        .subList(1, 3)
                        .equals(measured.rows().get(other).subList(1, 3))) {
                    squares.add(Math.pow(measured.number(one, "suv_mean") - measured.number(other, "suv_mean"), 2));
                }
            }
        }
        assertThat(squares).hasSize(6 * 4);
        Table figures = both.table("reproducibility");
        assertThat(figures.get(1, "figure")).isEqualTo("rdc");
        assertThat(figures.number(1, "estimate"))
                .isCloseTo(1.96 * Math.sqrt(squares.stream().mapToDouble(x -> x).sum() / 24), withinPercentage(0.01));
        assertThat(both.answer().get(0)).contains("between scanner and keen");
        assertThat(Objects.requireNonNull(both.claim()).imaging()).contains("on 2 scanners, scanner and keen");
    }

    @Test
    void lesionsFitTheShortestFieldAndACopyHasNoiseOfItsOwn() {
        TrialRequest request = new TinyTrial(folder)
                .request(STUDY.formatted("[biograph-mct, scanner.yaml, scanner.yaml]")
                        .replace("iterations: 1, subsets: 4", ""));
        Map<String, Study> studies =
                ScannerStudies.read(Yaml.read(request.file()), request).byScanner();
        assertThat(studies.keySet()).containsExactly("biograph-mct", "scanner", "scanner (2)");
        // Half of 12 rings of 14 mm, less three quarters of a lesion.
        assertThat(studies.values())
                .allSatisfy(study -> assertThat(study.cohort()
                                .twinned()
                                .randomLesions()
                                .settings()
                                .axialReachMm())
                        .isEqualTo(66));
        assertThat(studies.values())
                .extracting(study -> Subject.patient(study, 1).slots().get(0).seed())
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[scanner.yaml] | must have 2 to 8 scanners",
                "[scanner.yaml, biograph-mtc] | biograph-mct",
            })
    void aBadListIsRefused(String list, String message) {
        assertThatThrownBy(() -> new TinyTrial(folder).anyKind(STUDY.formatted(list), 1))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("line 2", message);
    }
}
