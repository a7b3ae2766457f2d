package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.report.Report;
import org.merit.trial.Trial;
import org.merit.trial.cache.Key;
import org.merit.trial.study.Study;

/** The engine, isotope, beds and breathing of a trial. */
class ScanSetupTest {
    private static final String STUDY = """
            population:
              phantom: cylinder
              patients: 2
              voxel_mm: 6
              lesions: {per_patient: 4, diameter_mm: 40, contrast: 1, irregularity: 0, heterogeneity: 0, axial_reach_mm: 75, radial_reach_mm: 70}
            scan: {scanner: scanner.yaml, true_counts: 500k, realizations: 1, SETUP}
            tasks: {quantify: {measures: [suv_mean], segmentation: true-outline}}
            methods:
              osem: {reconstruct: {iterations: 3, subsets: 4}}
            """;

    @TempDir
    Path folder;

    private Key key(String setup) {
        Study study = new TinyTrial(folder).read(STUDY.replace("SETUP", setup));
        return Subject.patient(study, 1).slots().get(0).key();
    }

    @Test
    void eachSettingChangesAScansKeyAndItsDefaultDoesNot() {
        List<Key> keys = Stream.of(
                        "",
                        "engine: monte-carlo",
                        "isotope: Ga-68",
                        "beds: 2",
                        "beds: 3",
                        "beds: {count: 2, overlap: 0.3}",
                        "breathing: 10",
                        "breathing: 12",
                        "breathing: {amplitude_mm: 10, front_back_mm: 5}",
                        "breathing: {amplitude_mm: 10, ct: inhale}",
                        "breathing: {amplitude_mm: 10, rigid: true}",
                        "breathing: {amplitude_mm: 10, parts: 5}")
                .map(this::key)
                .toList();
        assertThat(keys).doesNotHaveDuplicates();
        assertThat(key("engine: analytic, isotope: f18, beds: {count: 1, overlap: 0.3}, breathing: 0"))
                .isEqualTo(keys.get(0));
    }

    @Test
    void lesionsLikeTheirBackgroundHaveNoBiasInAnyBedAndTheReportSaysHowTheyWereScanned() {
        Trial trial = new TinyTrial(folder).cached(STUDY.replace("SETUP", "beds: 2, isotope: C-11, duration_s: 600"));
        assertThat(TinyTrial.figure(trial, "estimate", "suv_mean", "relative_bias", "all"))
                .isCloseTo(0, within(0.04));
        assertThat(Report.json(trial.result()))
                .contains("Analytic simulation of C-11 PET", "2 beds that overlap by 50%", "\"overlap\"");
    }

    @Test
    void lesionsToDetectMayLieAnywhereInTheBeds() {
        // One bed's image is 161 mm long, and two beds' 245 mm.
        String study = TinyTrial.STUDY.replace("axial_reach_mm: 55", "axial_reach_mm: 100");
        TinyTrial tiny = new TinyTrial(folder);
        assertThatThrownBy(() -> tiny.read(study))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("to 80 or less");
        assertThat(tiny.read(study.replace("scan: {", "scan: {beds: 2, "))
                        .protocol()
                        .imageGrid()
                        .nz())
                .isEqualTo(23 + 12);
    }
}
