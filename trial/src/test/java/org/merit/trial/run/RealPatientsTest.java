package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.image.ImageFiles;
import org.merit.io.pet.ScanFiles;
import org.merit.measure.TrueOutline;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.PlainCt;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;
import org.merit.trial.Trial;
import org.merit.trial.cache.Cache;
import org.merit.trial.method.Method;
import org.merit.trial.study.Study;
import org.merit.trial.study.StudyFile;
import org.merit.workflow.real.RealPatient;
import org.merit.workflow.real.ScannedPatient;

/** Cylinders' images and simulated scans stand in for real patients, so that the answers are known. */
class RealPatientsTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Vec3 OFFSET = new Vec3(31, -47, -812);
    private static final String LESION =
            "{organ: soft_tissue, per_patient: 1, diameter_mm: 40, irregularity: 0, heterogeneity: 0, axial_reach_mm: 30, radial_reach_mm: 60, ";
    private static final String METHODS = """
            methods: {osem: {reconstruct: {iterations: 4, subsets: 7}}}
            tasks: {quantify: {measures: [suv_mean], segmentation: true-outline}}
            """;

    @TempDir
    Path folder;

    private final Patient cylinder = TestObjects.cylinder(5);

    @Test
    void aLesionLandsInItsMaskInFlippedOffsetImages() throws IOException {
        Vec3 place = OFFSET.plus(new Vec3(40, -20, 25));
        Volume pet = flipped(cylinder.activity().moved(OFFSET));
        Volume mask = Volume.zeros(pet.grid(), Unit.LABEL);
        Grid grid = pet.grid();
        for (int at = 0; at < grid.voxels(); at++) {
            mask.values()[at] = position(grid, at).minus(place).length() < 32 ? 1 : 0;
            // The left half is twice as hot, which a missed flip would put on the right.
            pet.values()[at] *= position(grid, at).x() > OFFSET.x() ? 2 : 1;
        }
        ImageFiles.write(pet, folder.resolve("pet.nii"));
        ImageFiles.write(mask, folder.resolve("mask.nii"));
        ImageFiles.write(PlainCt.of(cylinder.attenuation().moved(OFFSET)), folder.resolve("ct.nii"));
        table("case,image,ct,mask,weight_kg\nA,pet.nii,ct.nii,mask.nii,70\n");
        Study study = study("contrast: 4", "true_counts: 2M, realizations: 1", METHODS);

        Patient patient = Subject.patient(study, 1).body();
        Lesion lesion = patient.lesions().get(0);
        // A ball of 20 mm and its margin of 4 mm lie in one of 32 mm, give or take a voxel's rounding.
        assertThat(lesion.centre().minus(place).length()).isLessThan(12);
        assertThat(lesion.suvMean()).isCloseTo(8, withinPercentage(1));
        Volume image = reconstruct(study, simulate(study, patient, 1));
        assertThat(hotCentre(image, 5).minus(lesion.centre()).length()).isLessThan(2);
    }

    @Test
    void allThreeWaysRecoverTheSameSuv() throws IOException {
        images(1);
        Study imaged = study("suv: 6", "true_counts: 4M, realizations: 1", METHODS);
        Study simulated = new TinyTrial(folder)
                .read("population: {phantom: cylinder, patients: 1, voxel_mm: 5, lesions: "
                        + LESION.replace("soft_tissue", "water")
                        + "suv: 6}}\nscan: {scanner: scanner.yaml, true_counts: 4M, realizations: 1}\n" + METHODS);
        scans(imaged, 1);
        Study raw = study("suv: 5", "thinned: {net_trues: 2M, realizations: 2}", METHODS);

        // Some 60,000 counts give 0.5%; the lesions' places among 8 mm voxels give a little more.
        double expected = measured(run(simulated), 0);
        assertThat(measured(run(imaged), 0)).isCloseTo(expected, withinPercentage(3));
        Outcome outcome = run(raw);
        assertThat(outcome.patients().get(0).truth().lesions().get(0).uptake().suvMean())
                .isCloseTo(5 + 1, within(0.05));
        assertThat(outcome.patients().get(0).scans()).hasSize(3);
        for (int scan = 0; scan < 3; scan++) {
            assertThat(measured(outcome, scan)).isCloseTo(expected, withinPercentage(3));
        }
    }

    @Test
    void addedCountsAreTheLesionsAloneAndLieAtIt() throws IOException {
        images(1);
        scans(study("suv: 6", "true_counts: 1M", METHODS), 1);
        Study study = study("suv: 9", "", METHODS);
        Scan measured = ScanFiles.read(folder.resolve("1.scan"), WORKERS);
        Subject subject = Subject.patient(study, 1);
        ScannedPatient real = (ScannedPatient) subject.population();
        Patient patient = subject.body();
        Scan with = real.scan(patient, new Seed(3), WORKERS);

        assertThat(real.scan(subject.twin().body(), new Seed(3), WORKERS).counts())
                .isEqualTo(measured.counts());
        assertThat(with.prompts().stream()
                        .mapToLong(view -> view.checkedTotal(with.scanner().layout()))
                        .sum())
                .isEqualTo(with.counts().prompts());
        double mean = with.counts().trues()
                + with.counts().scatter()
                - measured.counts().trues()
                - measured.counts().scatter();
        assertThat((double) (with.counts().prompts() - measured.counts().prompts()))
                .isCloseTo(mean, within(4 * Math.sqrt(mean)));
        assertThat(hotCentre(reconstruct(study, with), 5)
                        .minus(patient.lesions().get(0).centre())
                        .length())
                .isLessThan(2);
    }

    @Test
    void rawDataRefuseWhatWasNotMeasured() throws IOException {
        images(1);
        scans(study("suv: 6", "true_counts: 100k", METHODS), 1);
        assertThatThrownBy(() -> study("suv: 5", "true_counts: 1M", METHODS))
                .hasMessageContaining("cannot be set for raw data");
        assertThatThrownBy(() -> study("suv: 5", "thinned: {net_trues: 1M}", METHODS))
                .hasMessageContaining("patient 1 has only");
        assertThatThrownBy(() -> study("suv: 5", "thinned: {true_counts: 1M}", METHODS))
                .hasMessageContaining("must be fewer than");
        assertThatThrownBy(() -> study("suv: 5", "realizations: 2", METHODS)).hasMessageContaining("measured once");
        assertThatThrownBy(() -> study("contrast: 0.5", "", METHODS)).hasMessageContaining("above 1");
    }

    @Test
    void aHistogrammedScanNeedsItsCalibrationButNoTof() throws IOException {
        images(1);
        Scanner scanner = study("suv: 6", "", METHODS).protocol().scanner();
        table("case,scan\n1,1.scan\n");
        ScanFiles.write(
                simulate(scanner.measured(null), new Dose.TrueCounts(1e4, null), cylinder, 1),
                folder.resolve("1.scan"));
        assertThatThrownBy(() -> study("suv: 5", "", METHODS)).hasMessageContaining("not calibrated");

        ScanFiles.write(
                simulate(scanner.measured(2.0), new Dose.TrueCounts(4e6, null), cylinder, 1), folder.resolve("1.scan"));
        Study study = study("suv: 5", "", METHODS);
        assertThat(study.warnings()).anyMatch(text -> text.contains("without TOF"));
        // A 40 mm ball under a 9 mm blur and 8 mm voxels loses about a fifth. The wrong sensitivity would double it.
        assertThat(measured(run(study), 0)).isBetween(0.7 * 6, 0.9 * 6);
    }

    @Test
    void eachPatientHasOneUseAndNoNameReachesTheResult() throws IOException {
        images(4);
        String detect = "methods: {osem: {reconstruct: {iterations: 1, subsets: 4}}}\ntasks: {detect: {}}\n";
        Study study = study("suv: 4", "true_counts: 100k, realizations: 1", detect);
        assertThat(Stream.of(
                                Subject.patient(study, 1),
                                Subject.patient(study, 2),
                                Subject.trainingPatient(study, 1),
                                Subject.trainingPatient(study, 2))
                        .map(subject -> subject.body().weightKg()))
                .containsExactly(61.0, 62.0, 64.0, 63.0);
        Result result = Trial.run(study, null, 1, WORKERS, Progress.NONE).result();
        assertThat(result.table("real_patients").rows())
                .map(row -> row.get(1))
                .containsExactly("evaluated", "evaluated", "trains observers", "trains observers");
        assertThat(result.toString())
                .contains("lesions of their own", "2 real patients")
                .doesNotContain("Doe");
        assertThatThrownBy(() -> StudyFile.read(folder.resolve("study.yaml"), 3, null))
                .hasMessageContaining("too few patients: 4, where the study needs 5");
    }

    @Test
    void methodsAreFittedOnPatientsOfTheirOwn() throws IOException {
        images(6);
        Study study = study("suv: 4", "true_counts: [100k, 1M]", """
                fitting: {patients: 3}
                methods: {osem: {reconstruct: {}}, restored: {from: osem, iqt: {}}}
                tasks: {detect: {}}
                """);
        assertThat(study.cohort().patients()).isEqualTo(1);
        assertThat(Stream.of(
                                Subject.patient(study, 1),
                                Subject.fittingPatient(study, 3),
                                Subject.fittingPatient(study, 1),
                                Subject.trainingPatient(study, 2))
                        .map(subject ->
                                ((RealPatient) subject.population()).checked().weightKg()))
                .containsExactly(61.0, 62.0, 64.0, 65.0);
    }

    @Test
    void onlyFittedImagesDependOnWhoFitsThem() throws IOException {
        images(6);
        String methods =
                "fitting: {patients: 2}\nmethods: {osem: {reconstruct: {}}, restored: {from: osem, iqt: {}}}\n";
        Study alone = study("suv: 4", "true_counts: [100k, 1M]", methods);
        Study observed = study("suv: 4", "true_counts: [100k, 1M]", methods + "tasks: {detect: {}}");
        Slot first = Subject.patient(alone, 1).slots().get(0);
        Slot second = Subject.patient(observed, 1).slots().get(0);
        assertThat(second.image(observed.methods().get(0)))
                .isEqualTo(first.image(alone.methods().get(0)));
        assertThat(second.image(observed.methods().get(1)))
                .isNotEqualTo(first.image(alone.methods().get(1)));
        assertThat(Subject.fittingPatient(observed, 1).key())
                .isNotEqualTo(Subject.fittingPatient(alone, 1).key());
    }

    @Test
    void rawDataAreThinnedAndFittedAndTheSavedModelHoldsNobodyBack() throws IOException {
        images(3);
        scans(study("suv: 6", "true_counts: 200k", METHODS), 3);
        String thinned = "thinned: {net_trues: [30k, 100k], realizations: 1}";
        String methods = """
                methods:
                  osem: {reconstruct: {iterations: 1, subsets: 4}}
                  smooth: {from: osem, doses: 30k, gaussian: {fwhm_mm: [8, 16]}}
                  restored: {from: osem, %s}
                """;
        // With a thinned dose as the target, the measured one is asked for twice.
        Study study = study(
                "suv: 5",
                thinned,
                "fitting: {patients: 2, realizations: 2, full_dose: 100k}\n"
                        + methods.formatted("iqt: {regressor: linear, patch: 3}"));
        Trial trial = Trial.runIn(study, folder.resolve("out"), 1, false, WORKERS, Progress.NONE);
        assertThat(TinyTrial.figure(trial, "estimate", "nmse", "restored", "30k thinned"))
                .isLessThan(TinyTrial.figure(trial, "estimate", "nmse", "osem", "30k thinned"));
        assertThat(trial.result().toString())
                .contains("confirm it with other patients", "models as they were fitted")
                .doesNotContain("another seed", "set scan.thinned.parent_realizations");

        String saved = methods.formatted("iqt: {model: out/models/restored.json}");
        Study again = study("suv: 5", thinned, saved);
        assertThat(again.cohort().patients()).isEqualTo(3);
        assertThat(again.warnings()).anyMatch(text -> text.contains("fitted on these patients"));
        assertThat(study("suv: 5", thinned, "fitting: {patients: 2}\n" + saved)
                        .cohort()
                        .patients())
                .isEqualTo(1);
    }

    @Test
    void rawDataWithoutLesionsAreThinnedAgainstTheirOwnImage() throws IOException {
        images(1);
        scans(study("suv: 6", "true_counts: 1M", METHODS), 1);
        Study study = new TinyTrial(folder).read("""
                population: {phantom: {cases: patients.csv}, voxel_mm: 8, lesions: {per_patient: 0}}
                scan: {scanner: scanner.yaml, thinned: {net_trues: [50k, 200k], realizations: 1}}
                """);
        Result result = Trial.run(study, null, 1, WORKERS, Progress.NONE).result();
        Table scans = result.table("scans");
        assertThat(scans.number(2, "prompts"))
                .isEqualTo(result.table("real_patients").number(0, "prompts"));
        Table error = result.table("image_error");
        assertThat(error.number(0, "nmse")).isGreaterThan(error.number(1, "nmse"));
        // The default method is the one that gives the truth, which has only been through other voxels.
        assertThat(error.number(2, "nmse")).isLessThan(error.number(1, "nmse") / 2);
    }

    @Test
    void warningsDoNotNameFiles() throws IOException {
        images(1);
        ImageFiles.write(TestObjects.cylinder(8).labels().moved(OFFSET), folder.resolve("Jane Doe.nii"));
        table("case,image,ct,mask\nA,Doe-1.nii,ct-1.nii,Jane Doe.nii\n");
        assertThat(study("suv: 4", "", METHODS).warnings())
                .anyMatch(text -> text.startsWith("Patient 1: its mask: "))
                .noneMatch(text -> text.contains("Doe"));
    }

    @Test
    void everyFileIsCheckedAndCountsByItsContent() throws IOException {
        images(2);
        Study before = study("suv: 4", "", METHODS);
        assertThat(study("suv: 4", "", METHODS).cohort().key())
                .isEqualTo(before.cohort().key());
        Path second = folder.resolve("Doe-2.nii");
        Volume pet = ImageFiles.read(second);
        pet.values()[pet.values().length / 2] += 1;
        ImageFiles.write(pet, second);
        assertThat(study("suv: 4", "", METHODS).cohort().key())
                .isNotEqualTo(before.cohort().key());
        assertThatThrownBy(() -> Subject.patient(before, 2).body()).hasMessageContaining("changed while the trial ran");

        ImageFiles.write(pet.moved(new Vec3(150, 0, 0)), second);
        assertThatThrownBy(() -> study("suv: 4", "", METHODS)).hasMessageContainingAll("Row 3", "outside the body");
        table("case,image,ct\nA,Doe-1.nii,ct-1.nii\nB,Doe-1.nii,ct-1.nii\n");
        assertThatThrownBy(() -> study("suv: 4", "", METHODS)).hasMessageContaining("same image as row 2");
        table("case,image,ct\nA,Doe-1.nii,none.nii\n");
        assertThatThrownBy(() -> study("suv: 4", "", METHODS)).hasMessageContaining("none.nii");
    }

    private Study study(String uptake, String scan, String rest) {
        return new TinyTrial(folder)
                .read("population: {cases: patients.csv, voxel_mm: 5, lesions: " + LESION + uptake
                        + "}}\nscan: {scanner: scanner.yaml, " + scan + "}\n" + rest);
    }

    private void table(String text) throws IOException {
        Files.writeString(folder.resolve("patients.csv"), text);
    }

    private void images(int count) throws IOException {
        StringBuilder rows = new StringBuilder("case,image,ct,weight_kg\n");
        for (int n = 1; n <= count; n++) {
            ImageFiles.write(flipped(cylinder.activity().moved(OFFSET.times(n))), folder.resolve("Doe-" + n + ".nii"));
            ImageFiles.write(
                    PlainCt.of(cylinder.attenuation().moved(OFFSET.times(n))), folder.resolve("ct-" + n + ".nii"));
            rows.append("Jane Doe " + n + ",Doe-" + n + ".nii,ct-" + n + ".nii," + (60 + n) + "\n");
        }
        table(rows.toString());
    }

    /** Replaces the table by one of scans, without lesions, of a study's first patients. */
    private void scans(Study study, int count) throws IOException {
        StringBuilder rows = new StringBuilder("case,scan\n");
        for (int n = 1; n <= count; n++) {
            ScanFiles.write(simulate(study, Subject.patient(study, n).twin().body(), n), folder.resolve(n + ".scan"));
            rows.append(n + "," + n + ".scan\n");
        }
        table(rows.toString());
    }

    private static Scan simulate(Study study, Patient patient, long seed) {
        return simulate(
                study.protocol().scanner(), study.protocol().doses().get(0).dose(), patient, seed);
    }

    private static Scan simulate(Scanner scanner, Dose dose, Patient patient, long seed) {
        Simulator simulator = new AnalyticSimulator(scanner);
        Exposure exposure = simulator.expose(dose, patient, WORKERS);
        return simulator
                .simulate(patient, List.of(new Acquisition(exposure, new Seed(seed))), WORKERS, Progress.NONE)
                .get(0);
    }

    private static Volume reconstruct(Study study, Scan scan) {
        return ((Method.FromScan) study.methods().get(0).method()).apply(scan, new ScanReconstructor(WORKERS));
    }

    private static Outcome run(Study study) {
        return Runner.run(study, new Cache(null, 0), new Tally(study), WORKERS, Progress.NONE);
    }

    private static double measured(Outcome outcome, int scan) {
        return outcome.patients()
                .get(0)
                .scans()
                .get(scan)
                .uptake("osem", new TrueOutline(), 0)
                .suvMean();
    }

    /** The same voxels with x and z running backwards. */
    static Volume flipped(Volume volume) {
        Grid grid = volume.grid();
        return Orientation.reorder(
                volume,
                new Grid(
                        grid.nx(),
                        grid.ny(),
                        grid.nz(),
                        grid.position(grid.nx() - 1, 0, grid.nz() - 1),
                        grid.stepI().times(-1),
                        grid.stepJ(),
                        grid.stepK().times(-1)));
    }

    private static Vec3 position(Grid grid, int at) {
        int row = at / grid.nx();
        int slice = row / grid.ny();
        return grid.position(at % grid.nx(), row % grid.ny(), slice);
    }

    /** The centre of what exceeds an SUV, without the noisy end slices. */
    private static Vec3 hotCentre(Volume image, double suv) {
        int end = 2 * image.grid().nx() * image.grid().ny();
        Vec3 moment = Vec3.ZERO;
        double sum = 0;
        for (int at = end; at < image.values().length - end; at++) {
            double excess = Math.max(0, image.values()[at] - suv);
            moment = moment.plus(position(image.grid(), at).times(excess));
            sum += excess;
        }
        return moment.times(1 / sum);
    }
}
