package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.image.ImageFiles;
import org.merit.io.yaml.Yaml;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.PlainCt;
import org.merit.pet.phantom.TestObjects;
import org.merit.trial.Trial;
import org.merit.trial.study.Study;
import org.merit.trial.study.TrialRequest;
import org.merit.trial.study.TwinStudy;

/** A cylinder with two hot cubes stands in for a patient, in flipped images far from the origin. */
class DigitalTwinTest {
    private static final Vec3 OFFSET = new Vec3(31, -47, -812);
    private static final String STUDY = """
            digital_twin: {image: pet.nii, ct: ct.nii, mask: mask.nii, weight_kg: 70, voxel_mm: 5}
            scan: {scanner: scanner.yaml, true_counts: 200k, realizations: 5}
            methods:
              osem: {reconstruct: {iterations: 2, subsets: 4}}
              blurred: {from: osem, gaussian: {fwhm_mm: 30}}
            tasks: {quantify: {measures: [suv_mean], segmentation: true-outline}}
            """;

    @TempDir
    Path folder;

    private final Patient cylinder = TestObjects.cylinder(5);
    private final Volume pet = cylinder.activity().moved(OFFSET);
    private final Volume mask = Volume.zeros(pet.grid(), Unit.LABEL);
    private final List<Vec3> centres = new ArrayList<>();

    @BeforeEach
    void writeThePatient() {
        cube(4, -3, -7, 8, 6);
        cube(-11, 2, 2, 6, 4);
        write();
        ImageFiles.write(PlainCt.of(cylinder.attenuation().moved(OFFSET)), folder.resolve("ct.nii"));
    }

    @Test
    void theImageIsTheTruthAndTheSharperProtocolWins() {
        TinyTrial tiny = new TinyTrial(folder);
        Result result = tiny.anyKind(STUDY, 2).result();

        Table lesions = result.table("lesions");
        for (int i = 0; i < 2; i++) {
            assertThat(lesions.number(i, "suv_mean")).isCloseTo(List.of(6, 4).get(i), within(1e-6));
            assertThat(lesions.number(i, "volume_ml")).isCloseTo(List.of(64, 27).get(i), within(1e-3));
            Vec3 centre = new Vec3(lesions.number(i, "x_mm"), lesions.number(i, "y_mm"), lesions.number(i, "z_mm"));
            assertThat(centre.minus(centres.get(i)).length()).isLessThan(1e-3);
        }
        // Under a Gaussian, a cube of side L keeps the cube of erf(L / σ√2) − σ √(2 / π) (1 − exp(−L² / 2σ²)) / L of
        // its
        // contrast. The filter, the scanner's 9 mm and twice 8 mm voxels make σ = 13.7 mm, so 40 mm keep 0.385.
        assertThat(TinyTrial.cell(result.table("figures"), "estimate", "blurred", "lesion 1", "ensemble_bias"))
                .isCloseTo(-5 * (1 - 0.385), within(0.15));
        Table protocols = result.table("protocols");
        assertThat(protocols.get(0, "method")).isEqualTo("osem");
        assertThat(protocols.get(1, "ruled_out")).isEqualTo(true);
        assertThat(result.answer().get(0)).contains("every other is shown to be worse");
        assertThat(result.toString()).doesNotContain("pet.nii");

        Trial again = tiny.anyKind(STUDY, 1);
        assertThat(again.work().get(0)).isEqualTo("Computed: none.");
        assertThat(again.result().table("figures")).isEqualTo(result.table("figures"));
    }

    @Test
    void otherImagesAreAnotherPatient() {
        Study before = read(STUDY);
        cube(-2, -12, 0, 1, 3);
        write();
        Study after = read(STUDY);
        assertThat(after.cohort().key()).isNotEqualTo(before.cohort().key());
        assertThat(after.cohort().population().reference().lesions()).hasSize(3);
    }

    @Test
    void aLesionBeyondTheFieldIsNamed() {
        Study study = read(STUDY.replace("voxel_mm: 5", "voxel_mm: 5, bed_z_mm: -750"));
        assertThat(study.cohort().population().reference().lesions()).hasSize(1);
        assertThat(study.warnings()).anyMatch(text -> text.startsWith("1 of 2 lesions are not measured"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "realizations: 5 | realizations: 2 | from 5 to 1000",
                "realizations: 5 | beds: 2 | does not go with digital_twin",
                "realizations: 5 | isotope: Ga-68 | already hold their own tracer",
                "realizations: 5 | breathing: {amplitude_mm: 10} | already hold their own",
                "tasks: { | tasks: {detect: {}, | its one task is quantify",
                "tasks: | population: {patients: 3}\\ntasks: | images are the phantom",
                "mask: mask.nii, | '' | mask: is missing",
                "ct.nii | none.nii | none.nii",
            })
    void whatDoesNotApplyIsRefused(String old, String changed, String message) {
        assertThatThrownBy(() -> read(STUDY.replace(old, changed.replace("\\n", "\n"))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private Study read(String text) {
        TrialRequest request = new TinyTrial(folder).request(text);
        return TwinStudy.read(Yaml.read(request.file()), request).study();
    }

    /** From a corner that is so many voxels from the middle. All cubes have the one label. */
    private void cube(int i, int j, int k, int side, float suv) {
        Grid grid = pet.grid();
        int[] corner = {grid.nx() / 2 + i, grid.ny() / 2 + j, grid.nz() / 2 + k};
        for (int n = 0; n < side * side * side; n++) {
            int at = corner[0]
                    + n % side
                    + grid.nx() * (corner[1] + n / side % side + grid.ny() * (corner[2] + n / side / side));
            pet.values()[at] = suv;
            mask.values()[at] = 1;
        }
        double half = (side - 1) / 2.0;
        centres.add(grid.position(corner[0] + half, corner[1] + half, corner[2] + half));
    }

    private void write() {
        ImageFiles.write(RealPatientsTest.flipped(pet), folder.resolve("pet.nii"));
        ImageFiles.write(mask, folder.resolve("mask.nii"));
    }
}
