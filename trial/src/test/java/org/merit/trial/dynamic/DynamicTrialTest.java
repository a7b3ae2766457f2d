package org.merit.trial.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.image.ImageFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.pet.kinetics.Blood;
import org.merit.pet.kinetics.CurveFitter;
import org.merit.pet.kinetics.FitSettings;
import org.merit.pet.kinetics.Inputs;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Parameter;
import org.merit.trial.Trial;
import org.merit.trial.Trials;
import org.merit.trial.study.TrialRequest;

/** A rod of blood in a cylinder of muscle, in a coarse ring. Both are so wide that blur does not reach their middles. */
class DynamicTrialTest {
    private static final String SCANNER = """
            {rings: 6, detectors_per_ring: 224, inner_radius_mm: 600, radial_bins: 34, views: 28, ring_pitch_mm: 20,
             resolution_fwhm_mm: 9, sensitivity_cps_per_kbq: 3, image_size: 32, voxel_mm: 8}
            """;

    /** Carbon-11 falls to an eighth in the hour, so a fault in the decay would show. Ki is 0.2 * 0.1 / 0.5 = 0.04. */
    private static final String STUDY = """
            population:
              phantom: {labels: labels.nii, tissues: {1: muscle, 2: blood}, weight_kg: 70}
              patients: 2
              voxel_mm: 8
              lesions: {organ: muscle, per_patient: 1, diameter_mm: 20}
            scan: {scanner: scanner.yaml, isotope: C-11, activity_mbq: 200, realizations: 1}
            methods:
              osem: {reconstruct: {iterations: 6, subsets: 7, psf: true}}
              wide: {from: osem, gaussian: {fwhm_mm: 20}}
            compare: {margins: {relative_bias: {ki: 0.02}}}
            dynamic:
              frames_s: [2x30, 120, 420, 600, 3x800]
              tissues: {muscle: {k1: 0.2, k2: 0.4, k3: 0.1, vb: 0.1}}
              lesions: {k1: 0.6, k2: 0.4, k3: 0.2, vb: 0}
              organs: muscle
              fits:
                patlak: {}
                two-tissue-irreversible: {parameters: [ki, k1]}
                from-image: {model: patlak, input: image}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeScannerAndLabels() throws IOException {
        Files.writeString(folder.resolve("scanner.yaml"), SCANNER);
        Grid grid = Grid.centred(30, 26, 18, new Vec3(8, 8, 8), Vec3.ZERO);
        Volume labels = Volume.zeros(grid, Unit.LABEL);
        for (int at = 0; at < grid.voxels(); at++) {
            Vec3 place = grid.position(at % grid.nx(), Math.floorDiv(at, grid.nx()) % grid.ny(), 0);
            labels.values()[at] =
                    Math.hypot(place.x() - 40, place.y()) < 40 ? 2 : Math.hypot(place.x(), place.y()) < 96 ? 1 : 0;
        }
        ImageFiles.write(labels, folder.resolve("labels.nii"));
    }

    private Trial run(String study, @Nullable Path out, boolean save, int threads) throws IOException {
        Path file = Files.writeString(folder.resolve("study.yaml"), study);
        return Trials.run(new TrialRequest(file, null, null, out, 1, save), new Workers(threads), Progress.NONE);
    }

    private static int row(Table table, Object... cells) {
        int[] rows = IntStream.range(0, table.rows().size())
                .filter(row -> table.rows().get(row).containsAll(List.of(cells)))
                .toArray();
        assertThat(rows).as(Arrays.toString(cells)).hasSize(1);
        return rows[0];
    }

    private static double bias(Trial trial, String region, String measure, String method, String fit) {
        Table figures = trial.result().table("figures");
        return figures.number(row(figures, region, measure, method, fit, "all", "relative_bias"), "estimate");
    }

    @Test
    void knownRatesComeBackAndAreScoredCachedAndSaved() throws IOException {
        Path out = folder.resolve("out");
        Trial trial = run(STUDY, out, true, 2);
        // Patlak's slope leaves out the tenth that is blood. The limits allow for the reconstruction and the noise.
        assertThat(bias(trial, "muscle", "ki", "osem", "patlak")).isCloseTo(-0.1, within(0.04));
        assertThat(bias(trial, "muscle", "ki", "osem", "from-image")).isCloseTo(-0.1, within(0.05));
        assertThat(bias(trial, "muscle", "ki", "osem", "two-tissue-irreversible"))
                .isCloseTo(0, within(0.04));
        assertThat(bias(trial, "muscle", "k1", "osem", "two-tissue-irreversible"))
                .isCloseTo(0, within(0.08));
        Table measurements = trial.result().table("measurements");
        int first = row(measurements, "2", "muscle", "osem", "two-tissue-irreversible", "ki");
        assertThat(measurements.number(first, "true_value")).isCloseTo(0.04, withinPercentage(3));
        assertThat(measurements.number(first, "noise_free_value"))
                .isCloseTo(measurements.number(first, "true_value"), withinPercentage(0.1));

        // A filter as wide as the lesion takes away much of its Ki.
        Table differences = trial.result().table("differences");
        int filtered = IntStream.range(0, differences.rows().size())
                .filter(row -> differences
                        .rows()
                        .get(row)
                        .containsAll(List.of("lesions", "ki", "all", "relative_bias", "wide")))
                .findFirst()
                .orElseThrow();
        assertThat(differences.number(filtered, "estimate"))
                .isLessThan(-0.15)
                .isCloseTo(
                        bias(trial, "lesions", "ki", "wide", "patlak") - bias(trial, "lesions", "ki", "osem", "patlak"),
                        within(1e-12));
        assertThat(differences.get(filtered, "verdict")).isIn("inferior", "inconclusive");
        assertThat(trial.result().claim()).isNotNull();

        checkSavedSeries(
                out.resolve("images/patient-2"),
                measurements.number(row(measurements, "2", "muscle", "osem", "patlak"), "value"));

        Trial again = run(STUDY + "    later: {model: patlak, input: population, t_star_min: 30}\n", out, false, 1);
        assertThat(again.work().get(0)).isEqualTo("Computed: none.");
        assertThat(again.result().table("curves")).isEqualTo(trial.result().table("curves"));
        assertThat(out.resolve("images/patient-2/truth.json")).exists();
    }

    /** The files give the trial's own number. */
    private static void checkSavedSeries(Path patient, double expectedKi) throws IOException {
        Volume regions = ImageFiles.read(patient.resolve("regions.nii.gz"));
        for (int at = 0; at < regions.values().length; at++) {
            regions.values()[at] = regions.values()[at] == 101 ? 1 : 0;
        }
        double[] curve =
                Images.readStored(patient.resolve("1-osem.nii.gz"), ImageOptions.NONE, Workers.ONE).frames().stream()
                        .mapToDouble(frame -> Interior.mean(frame, regions))
                        .toArray();
        List<String[]> samples = Files.readAllLines(patient.resolve("input.csv")).stream()
                .skip(1)
                .map(line -> line.split(","))
                .toList();
        IntFunction<double[]> column = n -> samples.stream()
                .mapToDouble(cells -> Double.parseDouble(cells[n]))
                .toArray();
        CurveFitter fitter = new CurveFitter(
                Model.PATLAK,
                Blood.of(Inputs.fromSamples(column.apply(0), column.apply(1), Inputs.Shape.LINEAR)
                        .function()),
                Framing.frames(0, List.of(30.0, 30.0, 120.0, 420.0, 600.0, 800.0, 800.0, 800.0)),
                FitSettings.DEFAULT);
        assertThat(fitter.fit(curve).value(Parameter.KI)).isCloseTo(expectedKi, withinPercentage(0.05));
    }

    @Test
    void countsFallWithTheHalfLifeOnAnyNumberOfThreads() throws IOException {
        // All the tracer is trapped within minutes, and then only decays. Each frame lasts one half-life.
        String study = """
                population: {phantom: cylinder, patients: 2, voxel_mm: 8}
                scan: {scanner: scanner.yaml, isotope: C-11, activity_mbq: 2, realizations: 2}
                methods: {osem: {reconstruct: {iterations: 1, subsets: 4}}}
                dynamic:
                  start_min: 20
                  frames_s: 2x1221.66
                  input: {a1: 0, a2: 10, a3: 0, lambda1: 4, lambda2: 0.6}
                  tissues: {water: {k1: 0.1, k2: 0, k3: 0, vb: 0}}
                  organs: water
                """;
        Result result = run(study, null, false, 1).result();
        Table scans = result.table("scans");
        assertThat(scans.number(0, "trues") / scans.number(2, "trues")).isCloseTo(2, within(1e-3));
        assertThat(scans.number(0, "prompts")).isNotEqualTo(scans.number(1, "prompts"));
        assertThat(result.table("curves").number(1, "true_suv"))
                .isCloseTo(0.1 * 10 * (1 / 0.6 - 1 / 4.0), within(1e-4));
        assertThat(run(study, null, false, 3).result().table("measurements")).isEqualTo(result.table("measurements"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            frames_s: [2x30,        | frames_s: [2x30s,                   | '2x30s' gives no frames
            frames_s: [2x30,        | frames_s: [201x1,                   | more than 200 frames
            3x800]                  | 30x800]                             | may last at most 7200
            3x800]                  | 800]                                | needs 2 or more frames
            isotope: C-11           | isotope: O-15                       | almost no O-15 is left
            activity_mbq: 200       | true_counts: 5M                     | scan.true_counts: does not go with
            realizations: 1         | beds: 2                             | scan.beds: does not go with
            diameter_mm: 20         | suv: 5                              | dynamic.lesions.k1 sets
            organs: muscle          | organs: liver                       | the liver fills no voxel
            organs: muscle          | organs: blood                       | blood follows the input
            organs: muscle          | start_min: 10                       | input: population
            organs: muscle          | input: {a1: 5}                      | needs all of a1, a2 and a3
            organs: muscle          | input: {lambda1: 0.01}              | lambda1 must be above
            2: blood                | 2: fat                              | no blood pool
            patlak: {}              | logan: {}                           | VT, which is infinite
            patlak: {}              | mine: {}                            | needs a model
            patlak: {}              | patlak: {parameters: k3}            | 'k3' is not known
            patlak: {}              | patlak: {blood_volume: 0.05}        | does not go with the model patlak
            {ki: 0.02}              | {suv_mean: 0.02}                    | The keys here are: ki, k1
            gaussian: {fwhm_mm: 20} | iqt: {}                             | study.yaml, line
            """)
    void aFaultIsNamedBeforeAnyScan(String from, String to, String message) {
        Path out = folder.resolve("out");
        assertThatThrownBy(() -> run(STUDY.replace(from, to), out, false, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
        assertThat(out).doesNotExist();
    }

    @Test
    void sealedPhantomsAreRefused() {
        for (String phantom : List.of("nema-iq", "revolver")) {
            assertThatThrownBy(() -> run(
                            "{population: {voxel_mm: 8, phantom: " + phantom + "}, dynamic: {organs: water}}",
                            null,
                            false,
                            1))
                    .hasMessageContaining("sealed");
        }
    }
}
