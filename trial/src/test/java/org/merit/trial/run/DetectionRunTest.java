package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.stats.study.Paradigm;
import org.merit.trial.Trial;
import org.merit.trial.cache.Cache;
import org.merit.trial.study.Study;

class DetectionRunTest {
    private static final String STUDY = TinyTrial.STUDY
            .replace("patients: 6", "patients: 2")
            .replace("training: 3", "training: 1")
            .replace("{detect: {}}", "{detect: {decision_noise: 0.5}, localize: {}}");

    @TempDir
    Path folder;

    @Test
    void onlyWhatChangedIsComputedAndResultsAreThoseOfAFreshRun() {
        TinyTrial tiny = new TinyTrial(folder);
        String one = STUDY.replace("patients: 2", "patients: 1");
        assertThat(tiny.cached(one).work().get(0))
                .isEqualTo("Computed: 1 patient, 1 twin, 1 training patient, 3 scans, 3 images by osem.");
        assertThat(tiny.cached(STUDY).work().get(0))
                .isEqualTo("Computed: 1 patient, 1 twin, 2 scans, 2 images by osem.");
        String other = STUDY.replace("decision_noise", "observer: npw, decision_noise");
        Trial reused = tiny.cached(other);
        assertThat(reused.work().get(0)).isEqualTo("Computed: none.");
        Trial fresh = Trial.run(tiny.read(other), null, 0, Workers.ONE, Progress.NONE);
        assertThat(reused.result().table("figures")).isEqualTo(fresh.result().table("figures"));
        assertThat(reused.result().table("figures"))
                .isNotEqualTo(tiny.cached(STUDY).result().table("figures"));
    }

    @Test
    void moreTrainingGivesAnotherFitAndOtherRatings() {
        TinyTrial tiny = new TinyTrial(folder);
        String study = STUDY.replace("patients: 2", "patients: 1");
        assertThat(firstRating(tiny.outcome(study.replace("training: 1", "training: 2"))))
                .isNotEqualTo(firstRating(tiny.outcome(study)));
    }

    private static double firstRating(Outcome outcome) {
        return outcome.detections().get(0).readings().values().iterator().next().rating(0);
    }

    @Test
    void aPatientWithoutLesionsGivesAbsentPlacesAndOneLesionAtMostGivesLroc() {
        Outcome outcome = new TinyTrial(folder)
                .outcome(STUDY.replace("patients: 2", "patients: 4").replace("per_patient: 12", "per_patient: [0, 1]"));
        int ill = (int) outcome.patients().stream()
                .filter(patient -> !patient.truth().lesions().isEmpty())
                .count();
        assertThat(ill).isBetween(1, 3);
        assertThat(outcome.detections())
                .map(TaskOutcome::paradigm)
                .containsExactly(Paradigm.ROC, Paradigm.FROC, Paradigm.LROC);
        for (TaskOutcome task : outcome.detections()) {
            assertThat(task.cases().patientCount()).isEqualTo(4);
            assertThat(task.cases().normalCount()).isEqualTo(4);
            assertThat(task.lesionDiametersMm()).hasSize(ill);
        }
    }

    @Test
    void whereLesionsLeaveNoRoomTheTrainingTwinGivesTheAbsentPlaces() {
        String study = STUDY.replace("patients: 2", "patients: 1")
                .replace("per_patient: 12", "per_patient: 1")
                .replace("axial_reach_mm: 55", "axial_reach_mm: 15, radial_reach_mm: 15");
        assertThat(new TinyTrial(folder)
                        .outcome(study)
                        .detections()
                        .get(0)
                        .cases()
                        .size())
                .isEqualTo(2);
        Study read = new TinyTrial(folder).read(study);
        Tally tally = new Tally(read);
        Runner.run(read, new Cache(folder.resolve("cache"), 1 << 30), tally, Workers.ONE, Progress.NONE);
        assertThat(tally.lines().get(1)).startsWith("Reused: 1 patient, 2 twins, 1 training patient, 4 scans");
    }

    @Test
    void aFailureNamesTheTrainingPatient() throws IOException {
        Files.writeString(folder.resolve("mine.sh"), "exit 1\n");
        String study = STUDY + "  mine: {from: osem, command: [sh, mine.sh, \"{input}\", \"{output}\"]}\n";
        assertThatThrownBy(() -> new TinyTrial(folder).cached(study))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("training patient 1: methods.mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            per_patient: 12     | per_patient: 0            | needs lesions to detect
            axial_reach_mm: 55  | axial_reach_mm: 100       | outside the image
            localize: {}        | localize: {observer: npw} | use scanning
            decision_noise: 0.5 | observer: hoteling        | channelized-hotelling
            decision_noise: 0.5 | region_mm: 5              | region_mm
            localize: {}        | detect_and_quantify: {utility: within} | width
            localize: {}        | detect_and_quantify: {measure: volume_ml, segmentation: true-outline} | is exact
            """)
    void faultsAreRefusedOnReading(String before, String after, String message) {
        assertThatThrownBy(() -> new TinyTrial(folder).read(STUDY.replace(before, after)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("study.yaml", "tasks.", message);
    }

    @Test
    void fixedSpheresHaveNoTwin() {
        assertThatThrownBy(() -> new TinyTrial(folder).read("{population: {phantom: nema-iq}, tasks: {detect: {}}}"))
                .hasMessageContaining("the spheres of nema-iq");
    }

    @Test
    void fewLesionsAPatientRaiseTheTraining() {
        TinyTrial tiny = new TinyTrial(folder);
        String study = STUDY.replace("  training: 1\n", "");
        assertThat(tiny.read(study).cohort().training()).isEqualTo(3);
        assertThat(tiny.read(study.replace("per_patient: 12", "per_patient: [0, 2]"))
                        .cohort()
                        .training())
                .isEqualTo(18);
    }

    @Test
    void imageErrorCountsTheBodyWithoutTheEndSlices() {
        Grid grid = Grid.centred(31, 33, 20, new Vec3(8, 7, 6), Vec3.ZERO);
        Patient cylinder = TestObjects.cylinder(5);
        Volume image = Resampling.byOverlap(cylinder.activity(), grid);
        float[] values = image.values();
        for (int i = 0; i < values.length; i++) {
            int slice = i / (31 * 33);
            values[i] = values[i] == 0 || slice < 2 || slice >= 18 ? 1000 : 1.5f * values[i];
        }
        // Half as much again everywhere gives 0.5 squared, to float rounding.
        assertThat(Nmse.of(image, Nmse.truth(cylinder, grid))).isCloseTo(0.25, within(1e-6));
    }
}
