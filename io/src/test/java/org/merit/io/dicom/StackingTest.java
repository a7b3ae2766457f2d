package org.merit.io.dicom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class StackingTest {
    @TempDir
    Path folder;

    private Pet pet;

    @BeforeEach
    void start() {
        pet = new Pet(folder);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void positionsAloneOrderAnObliqueStack(int seed) {
        Random random = new Random(seed);
        Vec3 across = unit(new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
        Vec3 down = unit(across.cross(new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())));
        List<Integer> places = new ArrayList<>(List.of(0, 1, 2, 3, 4));
        Collections.shuffle(places, random);
        IntFunction<Vec3> corner =
                k -> new Vec3(5, 6, 7).plus(across.cross(down).times(4 * places.get(k)));
        pet.header.put(Tag.IMAGE_ORIENTATION_PATIENT, across.x(), across.y(), across.z(), down.x(), down.y(), down.z());
        Volume volume = pet.stack(
                        5,
                        (slice, k) -> slice.put(
                                        Tag.IMAGE_POSITION_PATIENT,
                                        corner.apply(k).x(),
                                        corner.apply(k).y(),
                                        corner.apply(k).z())
                                .put(Tag.INSTANCE_NUMBER, k)
                                .put(Tag.FRAME_REFERENCE_TIME, random.nextInt(1_000_000)))
                .read(0, null, Workers.ONE);
        for (int k = 0; k < 5; k++) {
            Vec3 expected = corner.apply(k).plus(across.times(2 * 2)).plus(down.times(3));
            assertEquals(
                    0,
                    volume.grid().position(2, 1, places.get(k)).minus(expected).length(),
                    1e-6);
            assertEquals(10 * k + 5, volume.get(2, 1, places.get(k)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "IMAGE_POSITION_PATIENT, 5\\6\\16, missing or unevenly",
        "IMAGE_POSITION_PATIENT, 5\\6\\8, duplicate",
        "IMAGE_POSITION_PATIENT, 5\\8\\12, sheared",
        "IMAGE_POSITION_PATIENT, '', '(0020,0032) is missing'",
        "IMAGE_ORIENTATION_PATIENT, 0\\1\\0\\0\\0\\-1, mixed orientations",
        "PIXEL_SPACING, 2\\3, pixel sizes",
        "FRAME_OF_REFERENCE_UID, 1.9, coordinate systems",
        "RESCALE_SLOPE, '', with and without",
        "NUMBER_OF_FRAMES, 2, too short"
    })
    void refusesAnIrregularStack(String name, String value, String cause) throws ReflectiveOperationException {
        Tag tag = (Tag) Tag.class.getField(name).get(null);
        assertThatThrownBy(() -> pet.stack(4, (slice, k) -> {
                    if (k == 3) {
                        slice.put(tag, value);
                    }
                }))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("slice3", cause);
    }

    @Test
    void aFileCutAnywhereAfterItsPreambleLosesNoSliceInSilence() {
        pet.stack();
        byte[] last = pet.slice(2).encodeFile();
        for (int length = 132; length < last.length; length++) {
            Pet.write(folder.resolve("slice2"), Arrays.copyOf(last, length));
            assertThatThrownBy(() -> Pet.stack(folder).read(null, Workers.ONE), "cut at %d", length)
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("slice2");
        }
    }

    @Test
    void sortsSeriesAndCopiesAndListsOtherFiles() throws IOException {
        pet.stack();
        new Pet(Files.createDirectory(folder.resolve("the-copy"))).stack();
        Pet.write(folder.resolve("notes.dcm"), Arrays.copyOf(new byte[] {8}, 300));
        Pet.write(folder.resolve("mask"), pet.slice(0).put(Tag.MODALITY, "SEG").encodeFile());
        Pet.write(
                folder.resolve("ct"),
                pet.slice(0).put(Tag.SERIES_INSTANCE_UID, "1.9").encodeFile());
        List<String> warnings = new ArrayList<>();
        assertThat(DicomFolder.scan(Pet.list(folder), Workers.ONE, warnings::add))
                .extracting(series -> series.stack().grid().nz())
                .containsExactly(1, 3, 3);
        assertThat(warnings).singleElement().asString().contains("notes.dcm", "mask");
    }

    @Test
    void gatesAreOrderedByTheirTrigger() {
        DicomStack stack = pet.stack(
                6,
                (slice, k) ->
                        slice.put(Tag.IMAGE_POSITION_PATIENT, 0, 0, k % 2).put(Tag.TRIGGER_TIME, 500 - 100 * (k >> 1)));
        assertThat(stack.read(null, Workers.ONE))
                .extracting(frame -> frame.get(0, 0, 1))
                .containsExactly(50f, 30f, 10f);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, -4})
    void spectSlicesFollowTheSignOfTheirSpacing(int spacingMm) {
        DatasetBuilder detector = new DatasetBuilder()
                .put(Tag.IMAGE_POSITION_PATIENT, 5, 6, 100)
                .put(Tag.IMAGE_ORIENTATION_PATIENT, 1, 0, 0, 0, 1, 0);
        pet.header
                .put(Tag.MODALITY, "NM")
                .put(Tag.IMAGE_TYPE, "ORIGINAL\\PRIMARY\\RECON GATED TOMO\\EMISSION")
                .put(Tag.NUMBER_OF_FRAMES, 4)
                .put(Tag.SPACING_BETWEEN_SLICES, spacingMm)
                .put(new Tag(0x0054_0022, "SQ", ""), List.of(detector))
                .put(new Tag(0x0054_0070, "US", ""), 1, 1, 2, 2)
                .put(new Tag(0x0054_0080, "US", ""), 1, 2, 1, 2)
                .remove(Tag.IMAGE_ORIENTATION_PATIENT);
        BiConsumer<DatasetBuilder, Integer> frames =
                (file, k) -> file.remove(Tag.IMAGE_POSITION_PATIENT).put(Tag.PIXEL_DATA, Pet.frames(10, 20, 30, 40));
        Volume second = pet.stack(1, frames).read(1, null, Workers.ONE);
        assertEquals(40, second.get(0, 0, (int) Math.round(
                second.grid().indexOf(new Vec3(5, 6, 100 + spacingMm)).z())));
        assertEquals(30, second.get(0, 0, (int)
                Math.round(second.grid().indexOf(new Vec3(5, 6, 100)).z())));
        pet.header.put(Tag.IMAGE_TYPE, "ORIGINAL\\PRIMARY\\TOMO\\EMISSION");
        assertThatThrownBy(() -> pet.stack(1, frames)).hasMessageContaining("projections");
    }

    @Test
    void aShuffledDynamicEnhancedPetHasItsOwnSlopesUnitsAndTimes() {
        int[] order = {3, 0, 2, 1};
        List<DatasetBuilder> groups = new ArrayList<>();
        for (int place : order) {
            DatasetBuilder content = new DatasetBuilder()
                    .put(Slice.FRAME_ACQUISITION_DATE_TIME, place < 2 ? "20250310113000" : "20250310113200")
                    .put(new Tag(0x0018_9220, "FD", ""), 120_000);
            DatasetBuilder mapping = new DatasetBuilder()
                    .put(new Tag(0x0040_08EA, "SQ", ""), List.of(new DatasetBuilder().put(Tag.CODE_VALUE, "Bq/ml")))
                    .put(new Tag(0x0040_9225, "FD", ""), 1 + place);
            groups.add(new DatasetBuilder()
                    .put(new Tag(0x0020_9111, "SQ", ""), List.of(content))
                    .put(Tag.PLANE_POSITION_SEQUENCE, Pet.item(Tag.IMAGE_POSITION_PATIENT, 0, 0, 4 * (place % 2)))
                    .put(Slices.VALUE_MAPPING, List.of(mapping)));
        }
        DatasetBuilder shared =
                new DatasetBuilder().put(Tag.PIXEL_MEASURES_SEQUENCE, Pet.item(Tag.PIXEL_SPACING, 5, 6));
        List.of(Tag.UNITS, Tag.DECAY_CORRECTION, Tag.CORRECTED_IMAGE, Tag.RESCALE_SLOPE)
                .forEach(pet.header::remove);
        pet.tracer.put(Tag.RADIONUCLIDE_TOTAL_DOSE, 350);
        pet.header
                .put(Tag.SOP_CLASS_UID, "1.2.840.10008.5.1.4.1.1.130")
                .put(Tag.NUMBER_OF_FRAMES, 4)
                .put(new Tag(0x0018_9758, "CS", ""), "YES")
                .put(new Tag(0x0018_9759, "CS", ""), "YES")
                .put(new Tag(0x0018_9701, "DT", ""), "20250310113000")
                .put(Tag.SHARED_FUNCTIONAL_GROUPS_SEQUENCE, List.of(shared))
                .put(Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE, groups);
        DicomStack stack = pet.stack(1, (file, k) -> file.put(Tag.PIXEL_DATA, Pet.frames(40, 10, 30, 20)));
        SuvScaling suv = stack.suv(SuvKind.BODY_WEIGHT, SuvOverrides.NONE);
        List<Volume> frames = stack.read(suv, new Workers(3));
        assertThat(suv.warnings()).isEmpty();
        assertEquals(new Vec3(6, 5, 4), stack.grid().spacingMm());
        assertEquals(new DicomStack.FrameTime(120, 120), stack.times().get(1));
        for (int place = 0; place < 4; place++) {
            assertEquals(
                    10 * (1 + place) * (1 + place) * Pet.factor(5400),
                    frames.get(place / 2).get(0, 0, place % 2),
                    1e-8);
        }
    }

    private static Vec3 unit(Vec3 vector) {
        return vector.times(1 / vector.length());
    }
}
