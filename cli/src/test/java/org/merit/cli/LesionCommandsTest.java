package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.measure.shape.Voxels;

class LesionCommandsTest {
    /** Stored with z first and x reversed; the voxel centres are at whole multiples of 2, 3 and 4 mm. */
    private static final Grid GRID =
            new Grid(20, 50, 24, new Vec3(48, -36, -40), new Vec3(0, 0, 4), new Vec3(-2, 0, 0), new Vec3(0, 3, 0));

    @TempDir
    Path folder;

    /** Two cuboids of 11 x 7 x 5 voxels, about x = -24 and x = 24. */
    private Path write(String name, float left, float right, float elsewhere) {
        float[] values = new float[GRID.voxels()];
        for (int i = 0; i < values.length; i++) {
            Vec3 p = Voxels.position(GRID, i);
            boolean inside = Math.abs(Math.abs(p.x()) - 24) < 11 && Math.abs(p.y()) < 10 && Math.abs(p.z()) < 9;
            values[i] = !inside ? elsewhere : p.x() < 0 ? left : right;
        }
        ImageFiles.write(new Volume(GRID, Unit.UNKNOWN, values), folder.resolve(name));
        return folder.resolve(name);
    }

    @Test
    void severalMethodsShareOneTableAndEachGetsItsMask() throws IOException {
        // The left cuboid is 1/3 above its background, so 40% of its maximum takes in all that the mask allows.
        Path pet = write("pet.nii", 4, 9, 3);
        Path masks = folder.resolve("masks");
        JsonNode found = Run.merit(
                        "segment",
                        pet,
                        "--mask",
                        write("start.nii", 1, 0, 0),
                        "--method",
                        "threshold-40,background-50",
                        "-o",
                        masks,
                        "--json")
                .json();
        assertThat(found.at("/tables/lesions").findValuesAsText("method"))
                .containsExactly("threshold-40", "background-50");
        assertThat(found.at("/tables/methods").findValuesAsText("reached_limit"))
                .containsExactly("1", "0");
        assertThat(found.get("warnings").toString()).contains("Region 1 by threshold-40 ran into");
        assertThat(ImageFiles.read(masks.resolve("background-50.nii.gz")).sum()).isEqualTo(11 * 7 * 5);
        assertThat(ImageFiles.read(masks.resolve("threshold-40.nii.gz")).sum()).isGreaterThan(11 * 7 * 5);
        assertThat(Run.merit("segment", pet, "--method", "gradient", "--method", "Gradient")
                        .err())
                .contains("each once");
        assertThat(Run.merit("segment", pet, "--method", "gradient,clustering", "-o", masks.resolve("a.nii"))
                        .err())
                .contains("names a folder");
    }

    @Test
    void aMaskThatGivesOnlyASeedLendsTheOutlineNothingOfItsSize() throws IOException {
        Path pet = write("pet.nii", 6, 9, 1);
        Path speck = folder.resolve("speck.nii");
        ImageFiles.write(
                Voxels.mask(
                        GRID,
                        i -> Voxels.position(GRID, i).minus(new Vec3(-24, 0, 0)).length() < 1),
                speck);
        for (Path mask : List.of(speck, write("rough.nii", 1, 0, 0))) {
            JsonNode found = Run.merit("segment", pet, "--mask", mask, "--seed-from-mask", "--json")
                    .json();
            assertThat(found.at("/tables/lesions/0/voxels").asInt()).isEqualTo(11 * 7 * 5);
        }
        assertThat(Run.merit("segment", pet, "--seed-from-mask").err()).contains("needs a mask");
    }

    @Test
    void aSeedAndABoxGiveAMaskInTheImagesOrderThatMeasureAndCompareRead() throws IOException {
        Path pet = write("pet.nii", 6, 9, 1);
        Path mask = folder.resolve("mask.nii.gz");
        Path out = folder.resolve("out");
        JsonNode found = Run.merit(
                        "segment",
                        pet,
                        "--seed-mm",
                        "-20,3,0",
                        "--box-mm",
                        "5,-20,-20,45,20,20",
                        "-o",
                        mask,
                        "--out",
                        out,
                        "--json")
                .json();
        assertThat(ImageFiles.read(mask).values())
                .isEqualTo(ImageFiles.read(write("truth.nii", 1, 2, 0)).values());
        assertThat(out.resolve("figures/outline-2.svg")).exists();
        assertThat(found.at("/tables/lesions/0/suv_mean").isNull()).isTrue();
        assertThat(found.at("/tables/lesions/0/peak").asDouble()).isCloseTo(6, within(1e-9));
        assertThat(found.get("warnings").toString()).contains("--units suv");

        JsonNode row = Run.merit("measure", pet, "--mask", mask, "--units", "suv", "--json")
                .json()
                .at("/tables/lesions/1");
        assertThat(row.get("case").textValue() + "/" + row.get("label").textValue())
                .isEqualTo("pet/2");
        assertThat(row.get("voxels").asInt()).isEqualTo(385);
        assertThat(row.get("tlg").asDouble()).isCloseTo(9 * 385 * 0.024, within(1e-9));
        assertThat(row.get("longest_axis_mm").asDouble())
                .isCloseTo(Math.sqrt(20 * 20 + 18 * 18 + 16 * 16), within(1e-9));

        JsonNode agreement = Run.merit("compare", mask, write("one.nii", 1, 0, 0), "--json")
                .json()
                .at("/tables/agreement");
        assertThat(agreement.findValuesAsText("dice")).containsExactly("1", "0");
        assertThat(agreement.findValuesAsText("hausdorff_mm")).containsExactly("0", "null");
    }

    @Test
    void anSuvThatIsNotByWeightIsNamedAndMixedKindsAreWarnedOf() throws IOException {
        Path pet = write("pet.nii", 6, 9, 1);
        Path mask = write("mask.nii", 1, 0, 0);
        assertThat(Run.merit("measure", pet, "--mask", mask, "--units", "suv-bsa")
                        .out())
                .contains("of the kind bsa");
        Path cases = Files.writeString(
                folder.resolve("cases.csv"),
                "case,image,mask,units\na,pet.nii,mask.nii,suv\nb,pet.nii,mask.nii,suv-bsa\n");
        assertThat(Run.merit("measure", "--cases", cases, "--json")
                        .json()
                        .get("warnings")
                        .toString())
                .contains("mix kinds", "bw, bsa");
    }

    @Test
    void theConsensusOutvotesAStrayMask() {
        Path good = write("good.nii", 1, 0, 0);
        Path consensus = folder.resolve("consensus.nii");
        assertThat(Run.merit("compare", write("stray.nii", 1, 1, 0), good, good, "-o", consensus)
                        .code())
                .isZero();
        assertThat(ImageFiles.read(consensus).values())
                .isEqualTo(ImageFiles.read(good).values());
    }

    @Test
    void aCohortTakesSeedsFromItsRowsAndKeepsTheUsersColumnsApart() throws IOException {
        write("pet.nii", 6, 9, 1);
        Path cases = Files.writeString(
                folder.resolve("cases.csv"),
                "Case;Image;Seed_X_mm;seed_y_mm;seed_z_mm;max\n007;pet.nii;-24,5;0;0;a\n../b;pet.nii;24;0;0;b\nlost;pet.nii;;;;c\n");
        JsonNode found = Run.merit("segment", "--cases", cases, "-o", folder.resolve("masks"), "--json")
                .json();
        assertThat(found.at("/tables/lesions").findValuesAsText("max")).containsExactly("6", "9");
        assertThat(found.at("/tables/lesions").findValuesAsText("given_max")).containsExactly("a", "b");
        assertThat(found.at("/tables/failed_cases").findValuesAsText("case")).containsExactly("lost");
        assertThat(folder.resolve("masks").toFile().list()).containsExactlyInAnyOrder("007.nii.gz", "_._b.nii.gz");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "segment PET -o PET | pet.nii",
                "segment PET --method suv-2.5 | --units suv",
                "segment PET --method true-outline | merit measure",
                "segment PET --seed-mm 1,2 | X,Y,Z",
                "segment PET --seed-mm 0,0,900 | outside the image",
                "segment | --cases",
                "measure PET | --mask",
                "compare PET PET -o PET | pet.nii"
            })
    void badInputIsRefusedAndLosesNothing(String line, String message) throws IOException {
        Path pet = write("pet.nii", 6, 9, 1);
        byte[] before = Files.readAllBytes(pet);
        Run run = Run.merit(Arrays.stream(line.split(" "))
                .map(word -> word.equals("PET") ? pet : word)
                .toArray());
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(pet).hasBinaryContent(before);
    }

    @Test
    void oneCommandDoesThe51SarcomasAndNamesABrokenCase() throws IOException {
        Path zip = SharedData.path("reference/images/volumes/sarcoma-pet-51.zip");
        List<JsonNode> expected = new ArrayList<>();
        StringBuilder table = new StringBuilder("case,image,mask\nbroken,broken.nii.gz,broken.nii.gz\n");
        for (JsonNode one : new ObjectMapper()
                .readTree(SharedData.path("reference/images/expected.json").toFile())
                .get("cases")) {
            if (one.get("id").asText().startsWith("cohort-")) {
                expected.add(one.at("/masks/0"));
                table.append(one.get("id").asText() + ","
                        + zip.resolve(one.get("path").asText()) + ","
                        + zip.resolve(one.at("/masks/0/path").asText()) + "\n");
            }
        }
        Files.writeString(folder.resolve("broken.nii.gz"), "not an image");
        Path cases = Files.writeString(folder.resolve("cases.csv"), table);
        JsonNode measured = Run.merit("measure", "--cases", cases, "--units", "suv", "--json")
                .json();
        JsonNode outlined = Run.merit(
                        "segment",
                        "--cases",
                        cases,
                        "--units",
                        "suv",
                        "--margin-mm",
                        0,
                        "-o",
                        folder.resolve("masks"),
                        "--json")
                .json();
        for (JsonNode result : List.of(measured, outlined)) {
            assertThat(result.at("/tables/lesions")).hasSize(51);
            assertThat(result.at("/warnings/0").asText()).startsWith("Case broken is left out");
        }
        assertThat(folder.resolve("masks").toFile().list()).hasSize(51);
        for (int i = 0; i < 51; i++) {
            JsonNode truth = expected.get(i);
            JsonNode row = measured.at("/tables/lesions/" + i);
            double voxels = truth.get("voxels").asDouble();
            double max = truth.at("/suvbw/max").asDouble();
            assertThat(row.get("voxels").asDouble()).isEqualTo(voxels);
            assertThat(row.get("volume_ml").asDouble())
                    .isCloseTo(truth.get("volume_ml").asDouble(), withinPercentage(1e-3));
            assertThat(row.get("suv_mean").asDouble())
                    .isCloseTo(truth.at("/suvbw/mean").asDouble(), withinPercentage(1e-3));
            assertThat(row.get("suv_max").asDouble()).isCloseTo(max, withinPercentage(1e-3));
            // With no margin the outline is part of the mask, so Dice follows from the two sizes.
            JsonNode outline = outlined.at("/tables/lesions/" + i);
            double kept = outline.get("voxels").asDouble();
            assertThat(outline.get("threshold").asDouble()).isCloseTo(0.4 * max, withinPercentage(1e-3));
            assertThat(outline.get("dice").asDouble())
                    .isPositive()
                    .isCloseTo(2 * kept / (kept + voxels), within(1e-12));
        }
    }
}
