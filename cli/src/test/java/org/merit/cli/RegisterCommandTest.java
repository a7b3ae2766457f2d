package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;

class RegisterCommandTest {
    @TempDir
    Path folder;

    @Test
    void aRealScanWithAWrongOriginComesBackWithItsMask() throws IOException {
        Path patient =
                SharedData.path("reference/images/volumes/sarcoma-pet-51.zip").resolve("STS_002");
        Path fixed = patient.resolve("PET_image.nii.gz");
        Volume image = Images.read(fixed, ImageOptions.NONE, Workers.ONE).volume();
        Volume mask = Images.read(patient.resolve("PET_mask.nii.gz"), ImageOptions.NONE, Workers.ONE)
                .volume();
        Vec3 shift = new Vec3(31, -17, 250);
        ImageFiles.write(image.moved(shift), folder.resolve("moving.nii"));
        ImageFiles.write(mask.moved(shift), folder.resolve("mask.nii"));

        JsonNode result = Run.merit(
                        "register",
                        folder.resolve("moving.nii"),
                        "--to",
                        fixed,
                        "-o",
                        folder.resolve("aligned.nii"),
                        "--mask",
                        folder.resolve("mask.nii"),
                        "--mask-out",
                        folder.resolve("carried.nii"),
                        "--out",
                        folder.resolve("report"),
                        "--json")
                .json();

        assertThat(result.get("warnings")).isEmpty();
        for (int axis = 0; axis < 3; axis++) {
            assertThat(result.at("/tables/transform/" + axis + "/shift_mm").asDouble())
                    .isCloseTo(-shift.get(axis), within(0.1));
        }
        assertThat(ImageFiles.read(folder.resolve("carried.nii")).values()).isEqualTo(mask.values());
        Volume aligned = ImageFiles.read(folder.resolve("aligned.nii"));
        assertThat(aligned.grid().matches(image.grid())).isTrue();
        // 0.1 mm on the steepest edge, of about 2 SUV a millimetre.
        assertThat(aligned.values()).containsExactly(image.values(), within(0.2f));
        assertThat(folder.resolve("report/report.html")).content().contains("Before and after");
    }

    @Test
    void twoPatientsGiveAPlainWarning() {
        Path zip = SharedData.path("reference/images/volumes/sarcoma-pet-51.zip");
        Run run = Run.merit(
                "register",
                zip.resolve("STS_003/PET_image.nii.gz"),
                "--to",
                zip.resolve("STS_004/PET_image.nii.gz"),
                "-o",
                folder.resolve("out.nii"));
        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("probably failed");
    }

    @Test
    void anInputIsNeverReplaced() {
        Path file = folder.resolve("scan.nii");
        Volume scan = Volume.zeros(Grid.aligned(4, 4, 4, new Vec3(1, 1, 1), Vec3.ZERO), Unit.SUV);
        scan.values()[21] = 1;
        ImageFiles.write(scan, file);
        Run run = Run.merit("register", folder, "--to", folder, "-o", file);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("would be replaced");
    }
}
