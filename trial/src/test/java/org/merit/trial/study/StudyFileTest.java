package org.merit.trial.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.io.pet.ScannerFiles;

class StudyFileTest {
    @TempDir
    Path folder;

    @Test
    void theExampleComparesMethodsAndDosesOnTheMct() {
        Study study = StudyFile.read(SharedData.checkout().resolve("examples/low-dose-lung.yaml"), 3, 9L);
        assertThat(study.methods()).hasSizeGreaterThan(1);
        assertThat(study.protocol().doses()).hasSizeGreaterThan(1);
        assertThat(study.protocol().scanner()).isEqualTo(ScannerFiles.resolve("biograph-mct", folder));
        assertThat(study.cohort().patients()).isEqualTo(3);
        assertThat(study.seed().value()).isEqualTo(9);
        assertThat(study.warnings()).isEmpty();
    }

    @Test
    void theReferenceIsTheFirstMethodAtTheHighestDose() throws IOException {
        Study study = read("""
                population: {phantom: cylinder}
                scan: {activity_mbq: [200, 50], duration_s: [60, 30]}
                methods:
                  soft: {from: sharp, gaussian: {fwhm_mm: 4}}
                  sharp: {reconstruct: {}}
                """);
        assertThat(study.protocol().doses())
                .map(DoseLevel::label)
                .containsExactly("50 MBq for 30 s", "50 MBq for 60 s", "200 MBq for 30 s", "200 MBq for 60 s");
        assertThat(study.compare().reference().label()).isEqualTo("soft at 200 MBq for 60 s");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            populaton: {}                                                    | Did you mean 'population'?
            population: {lesions: {diameter: 8}}                             | Did you mean 'diameter_mm'?
            population: {lesions: {organ: lever}}                            | liver
            population: {lesions: {diameter_mm: [20, 8]}}                    | Put the lower end first
            population: {lesions: {organ: spleen, diameter_mm: 140}}         | diameter_mm
            population: {phantom: {labels: gone.nii.gz}}                     | gone.nii.gz
            population: {patients: 10000}\\nscan: {realizations: 1000}       | may be at most 200000
            scan: {scanner: biograph-mtc}                                    | biograph-mct
            scan: {true_counts: [5M, 5e6]}                                   | in the list twice
            scan: {true_counts: [5M, 20M                                     | not valid YAML
            scan: {scanner: biograph-mmr}\\nmethods: {a: {reconstruct: {tof: true}}} | does not measure time of flight
            methods: {a: {reconstruct: {subsets: 500}}}                      | only 168 views
            methods: {a: {reconstruct: {psf: false, psf_fwhm_mm: 4}}}        | contradicts
            methods: {osem: {reconstruct: {}}, b: {from: osme, gaussian: {fwhm_mm: 4}}} | osem
            methods: {a: {from: a, gaussian: {fwhm_mm: 4}}}                  | goes in a circle
            methods: {a: {reconstruct: {}, command: sh x.sh}}                | must be a list
            methods: {a: {reconstruct: {}, command: [sh, gone.sh, "{input}", "{output}"]}} | gone.sh
            methods: {a: {reconstruct: {}, command: [./gone, "{input}", "{output}"]}} | missing or not executable
            methods: {a: {reconstruct: {}, command: [cp, "{input}", "{output}"], depends_on: gone}} | depends_on
            tasks: {detcet: {}}                                              | detect
            tasks: {quantify: {measures: volume_ml, segmentation: true-outline}} | is exact
            compare: {reference: {true_counts: 5M}}                          | is not a dose of this study
            compare: {margins: {relative_bias: 5}}                           | Write 0.05
            """)
    void aFaultIsNamedWithItsMend(String study, String mend) {
        assertThatThrownBy(() -> read(study.replace("\\n", "\n")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("study.yaml")
                .hasMessageContaining(mend);
    }

    @Test
    void aLabelMapCountsByItsVoxelsAndNotItsHeader() throws IOException {
        Grid grid = Grid.centred(24, 20, 18, new Vec3(8, 8, 8), Vec3.ZERO);
        Volume labels = Volume.zeros(grid, Unit.FRACTION);
        Arrays.fill(labels.values(), 1);
        String study = "population: {phantom: {labels: map.hv, tissues: {1: liver, 2: spleen}}, voxel_mm: 8}";
        labels.values()[0] = 2;
        ImageFiles.write(labels, folder.resolve("map.hv"));
        Study before = read(study);
        labels.values()[1] = 2;
        ImageFiles.write(labels, folder.resolve("map.hv"));
        Study after = read(study);
        assertThat(after.inputs()).isEqualTo(before.inputs());
        assertThat(after.cohort().key())
                .isNotEqualTo(before.cohort().key())
                .isEqualTo(read(study).cohort().key());
    }

    private Study read(String text) throws IOException {
        return StudyFile.read(Files.writeString(folder.resolve("study.yaml"), text), null, null);
    }
}
