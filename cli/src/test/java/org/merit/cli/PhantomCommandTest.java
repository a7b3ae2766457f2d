package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.io.phantom.PhantomFolder;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;

class PhantomCommandTest {
    @TempDir
    Path folder;

    @Test
    void aBrainHasTheRatiosAskedForAndItsLabelsCanBeUsedAgain() throws IOException {
        Path head = folder.resolve("head");
        JsonNode regions = Run.merit(
                        "phantom",
                        "brain",
                        "-o",
                        head,
                        "--voxel-mm",
                        4,
                        "--seed",
                        2,
                        "--ratios",
                        "Putamen=2.5",
                        "--json")
                .json()
                .at("/tables/regions");
        assertThat(regions)
                .hasSize(11)
                .filteredOn(row -> Math.abs(row.get("suvr").asDouble() - 2.5) < 1e-6)
                .map(row -> row.get("region").asText())
                .containsExactly("putamen");
        JsonNode again = Run.merit(
                        "phantom",
                        head.resolve("labels.nii.gz"),
                        "-o",
                        folder.resolve("again"),
                        "--voxel-mm",
                        4,
                        "--diameter-mm",
                        8,
                        "--json")
                .json();
        assertThat(again.at("/tables/lesions/0/organ").asText()).isEqualTo("white_matter");
        assertThat(PhantomFolder.readToBreathe(head, null).warnings())
                .singleElement()
                .asString()
                .contains("as a whole");
    }

    @Test
    void aTorsoIsWrittenAndReadBackWithItsReference() throws IOException {
        JsonNode result = Run.merit(
                        "phantom",
                        "torso",
                        "-o",
                        folder,
                        "--voxel-mm",
                        4,
                        "--seed",
                        3,
                        "--organ",
                        "liver",
                        "--lesions",
                        2,
                        "--diameter-mm",
                        15,
                        "--suv",
                        "6:7",
                        "--json")
                .json();
        assertThat(result.at("/tables/lesions"))
                .hasSize(2)
                .allMatch(row -> row.get("diameter_mm").asDouble() == 15);
        assertThat(Files.readAllLines(folder.resolve("lesions.csv"))).hasSize(3);
        PhantomFolder read = PhantomFolder.read(folder);
        assertThat(read.warnings()).isEmpty();
        assertThat(PhantomFolder.readToBreathe(folder, null).warnings())
                .as("its lungs are found")
                .isEmpty();
        assertThat(read.patient().weightKg()).isNotEqualTo(75);
        assertThat(read.reference().weightKg()).isEqualTo(75);
        assertThat(read.reference().isocentre())
                .isEqualTo(Torso.reference(Tissue.LIVER).isocentre());
    }

    @Test
    void realAnatomyNeedsNoSettingsAndKeepsItsVolumes() throws IOException {
        Path volumes = SharedData.path("reference/images/volumes");
        JsonNode result = Run.merit(
                        "phantom",
                        volumes.resolve("abdomen-labels.nii.gz"),
                        "--ct",
                        volumes.resolve("abdomen-ct.nii.gz"),
                        "-o",
                        folder,
                        "--lesions",
                        0,
                        "--json")
                .json();
        Map<String, Double> millilitres = new HashMap<>();
        result.at("/tables/tissues")
                .forEach(row -> millilitres.put(
                        row.get("tissue").asText(), row.get("volume_ml").asDouble()));
        // The voxel counts are those of expected.json. Resampling moves boundaries by up to a millimetre.
        assertThat(millilitres.get("liver")).isCloseTo(41692 * 0.027, withinPercentage(3));
        assertThat(millilitres.get("kidney")).isCloseTo((7134 + 5090) * 0.027, withinPercentage(1));
        assertThat(result.at("/settings/lesions/organ").asText()).isEqualTo("liver");
        assertThat(result.get("inputs")).hasSize(2);
    }

    @Test
    void aRenumberedOrMirroredMapIsNotTakenForTotalSegmentators() {
        Volume real = ImageFiles.read(SharedData.path("reference/images/volumes/abdomen-labels.nii.gz"));
        Grid grid = real.grid();
        Grid mirror = new Grid(
                grid.nx(), grid.ny(), grid.nz(), grid.origin(), grid.stepI().times(-1), grid.stepJ(), grid.stepK());
        assertThat(refusal(new Volume(mirror, real.unit(), real.values()))).contains("mirrored");
        for (int shift : new int[] {-2, -1, 1, 7, 60}) {
            float[] values = real.values().clone();
            for (int at = 0; at < values.length; at++) {
                values[at] = values[at] == 0 ? 0 : 1 + Math.floorMod((int) values[at] - 1 + shift, 117);
            }
            assertThat(refusal(new Volume(grid, real.unit(), values)))
                    .as("shift %d", shift)
                    .contains("not in TotalSegmentator");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "torse|Did you mean 'torso'",
                "torso --organ livr|Did you mean 'liver'",
                "torso --voxel-mm 4 --diameter-mm 140|cannot fit",
                "torso --organ brain|no brain",
                "torso --suv 2 --contrast 3|either suv or contrast",
                "torso --suv 2,5|--suv",
                "torso --lesions 1.5|whole numbers",
                "nema-iq --lesions 2|six spheres",
                "cylinder --ct a.nii|only to a label map",
                "none.nii.gz|no such file",
                "a.nii --tissues 1=liver,1=lung|twice"
            })
    void badInputWritesNothing(String arguments, String message) {
        Path target = folder.resolve("out");
        Run run = Run.merit(Stream.concat(Stream.of("phantom", "-o", target), Arrays.stream(arguments.split(" ")))
                .toArray());
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(target).doesNotExist();
    }

    @Test
    void inputsAndOtherPeoplesFilesAreNeverReplaced() throws IOException {
        Path labels = Files.writeString(folder.resolve("labels.nii.gz"), "mine");
        assertThat(Run.merit("phantom", "cylinder", "-o", folder).code()).isEqualTo(2);
        assertThat(labels).hasContent("mine");
        Files.delete(labels);
        for (int again = 0; again < 2; again++) {
            assertThat(Run.merit("phantom", "cylinder", "--voxel-mm", 8, "-o", folder)
                            .code())
                    .isZero();
        }
        assertThat(Run.merit("phantom", labels, "-o", folder).err()).contains("This input would be replaced");
    }

    private String refusal(Volume labels) {
        ImageFiles.write(labels, folder.resolve("map.nii"));
        return Run.merit("phantom", folder.resolve("map.nii"), "-o", folder.resolve("out"))
                .err();
    }
}
