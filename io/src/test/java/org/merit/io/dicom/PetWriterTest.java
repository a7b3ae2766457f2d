package org.merit.io.dicom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.Archives;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;

/** What is written is read back by DCMTK's dcm2json, with the arithmetic done here. */
class PetWriterTest {
    @TempDir
    Path folder;

    @Test
    void anSuvImageNeedsNoWeightOrDoseAndEveryVoxelKeepsItsPlace() throws Exception {
        Grid flipped =
                new Grid(5, 4, 3, new Vec3(10, 20, -30), new Vec3(-2, 0, 0), new Vec3(0, 0, 3), new Vec3(0, -4, 0));
        Grid tilted = new Grid(
                5, 4, 3, new Vec3(10, 20, -30), new Vec3(1.6, 1.2, 0), new Vec3(-1.8, 2.4, 0), new Vec3(0, 0, -4));
        for (Grid grid : List.of(flipped, tilted)) {
            Volume image = Volume.zeros(grid, Unit.SUV);
            Random random = new Random(3);
            IntStream.range(0, grid.voxels()).forEach(n -> image.values()[n] = random.nextFloat(-1, 20));
            Path target = folder.resolve(grid == tilted ? "tilted" : "flipped");
            PetWriter.write(List.of(image), PetSource.NONE, target, Workers.all());
            int seen = 0;
            for (Path file : files(target)) {
                JsonNode slice = dcmtk(file);
                assertThat(value(slice, "00541001", 0).asText()).isEqualTo("GML");
                assertThat(slice.has("00101030")).isFalse();
                assertThat(value(slice, "00540016", 0).isMissingNode()).isTrue();
                Vec3 row = vector(slice, "00200037", 0)
                        .times(value(slice, "00280030", 1).asDouble());
                Vec3 column = vector(slice, "00200037", 3)
                        .times(value(slice, "00280030", 0).asDouble());
                int columns = value(slice, "00280011", 0).asInt();
                double[] values = values(slice);
                for (int n = 0; n < values.length; n++, seen++) {
                    int j = n / columns;
                    Vec3 at = grid.indexOf(vector(slice, "00200032", 0)
                            .plus(row.times(n % columns))
                            .plus(column.times(j)));
                    // Half a step of 20 / 32767.
                    assertThat(values[n])
                            .isCloseTo(Interpolation.linearAt(image, at.x(), at.y(), at.z()), within(3.2e-4));
                }
                assertThat(grid == tilted || row.equals(new Vec3(2, 0, 0))).isTrue();
            }
            assertThat(seen).isEqualTo(grid.voxels());
        }
    }

    @Test
    void dcmtkFindsTheReferenceSuvInACopyOfARealScan() throws Exception {
        Path scan =
                SharedData.path("reference/images/dicom/sts-001-wholebody.zip").resolve("pet");
        Path target = copy(scan);
        // expected.json has the maximum at z = -678.56 mm, which is slice 63 of those from -881.3 mm.
        JsonNode slice = dcmtk(target.resolve("00063.dcm"));
        JsonNode injection = value(slice, "00540016", 0);
        double seconds = Duration.between(time(injection, "00181072"), time(slice, "00080031"))
                .toSeconds();
        double doseBq = value(injection, "00181074", 0).asDouble()
                * Math.pow(2, -seconds / value(injection, "00181075", 0).asDouble());
        double suvMax = Arrays.stream(values(slice)).max().orElseThrow()
                * 1000
                * value(slice, "00101030", 0).asDouble()
                / doseBq;
        assertThat(suvMax).isCloseTo(66.521497, within(1e-4));
        Dataset source = headers(scan).get(0);
        assertThat(value(slice, "00100020", 0).asText()).isEqualTo(source.text(CarriedTags.PATIENT_ID));
        assertThat(value(slice, "0020000D", 0).asText()).isEqualTo(source.text(Tag.STUDY_INSTANCE_UID));
        assertThat(value(slice, "00200052", 0).asText()).isEqualTo(source.text(Tag.FRAME_OF_REFERENCE_UID));
        assertThat(value(slice, "0020000E", 0).asText()).isNotEqualTo(source.text(Tag.SERIES_INSTANCE_UID));
        assertThat(headers(target).stream().map(header -> header.text(Tag.SOP_INSTANCE_UID)))
                .hasSize(267)
                .doesNotHaveDuplicates();
    }

    @Test
    void everyReferenceObjectKeepsItsSuvWhateverItsUnitsAndTimes() throws IOException {
        Path zip = SharedData.path("reference/images/dicom/ibsi-suv-dro.zip");
        List<String> names = Archives.read(
                zip,
                root -> files(root).stream()
                        .filter(Files::isDirectory)
                        .map(path -> String.valueOf(path.getFileName()))
                        .toList());
        assertThat(names).hasSize(17);
        for (String name : names) {
            Path scan = zip.resolve(name).resolve("PT");
            float[] before =
                    Images.read(scan, ImageOptions.NONE, Workers.all()).volume().values();
            Volume after =
                    Images.read(copy(scan), ImageOptions.NONE, Workers.all()).volume();
            assertThat(after.unit()).as(name).isEqualTo(Unit.SUV);
            // Half a step of 4 / 32767.
            assertThat(IntStream.range(0, before.length)
                            .filter(n -> Math.abs(before[n] - after.values()[n]) > 7e-5)
                            .count())
                    .as(name)
                    .isZero();
        }
    }

    @Test
    void whatCannotBeWrittenTrulyIsRefusedAndLeavesNothing() throws IOException {
        Grid grid = Grid.aligned(2, 1, 1, new Vec3(1, 1, 1), Vec3.ZERO);
        Volume suv = Volume.zeros(grid, Unit.SUV);
        Grid sheared = new Grid(2, 1, 1, Vec3.ZERO, grid.stepI(), grid.stepJ(), new Vec3(0, 0.2, 1));
        Map.of(
                        "--units suv", List.of(suv.withUnit(Unit.BQ_PER_ML)),
                        "--frame", List.of(suv, suv),
                        "NaN", List.of(new Volume(grid, Unit.SUV, new float[] {1, Float.NaN})),
                        "right angles", List.of(Volume.zeros(sheared, Unit.SUV)))
                .forEach((cause, frames) -> assertThatThrownBy(
                                () -> PetWriter.write(frames, PetSource.NONE, folder.resolve("out"), Workers.ONE))
                        .isInstanceOf(InputException.class)
                        .hasMessageContaining(cause));
        assertThat(folder).isEmptyDirectory();
        PetWriter.write(List.of(suv), PetSource.NONE, folder, Workers.ONE);
        assertThat(files(folder)).containsExactly(folder.resolve("00001.dcm"));
        assertThatThrownBy(() -> PetWriter.checkTarget(folder)).hasMessageContaining("not empty");
    }

    @Test
    void aDynamicSeriesKeepsItsFramesInOrder() throws IOException {
        Path scan = SharedData.path("reference/images/dicom/pet-encodings.zip").resolve("dynamic");
        List<Volume> before = Images.read(scan, ImageOptions.NONE, Workers.ONE).frames();
        List<Volume> after =
                Images.read(copy(scan), ImageOptions.NONE, Workers.ONE).frames();
        assertThat(after).hasSize(3);
        for (int n = 0; n < 3; n++) {
            assertThat(after.get(n).sum() / before.get(n).sum()).isCloseTo(1, within(1e-5));
        }
    }

    private Path copy(Path scan) throws IOException {
        Path target = Files.createTempDirectory(folder, "copy");
        PetWriter.write(
                Images.readStored(scan, ImageOptions.NONE, Workers.all()).frames(),
                PetSource.of(headers(scan)),
                target,
                Workers.all());
        return target;
    }

    private static List<Dataset> headers(Path scan) {
        return Archives.read(
                scan,
                inner -> files(inner).stream()
                        .map(file -> DicomFile.read(file).dataset())
                        .toList());
    }

    private static List<Path> files(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode dcmtk(Path file) throws IOException, InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder("dcm2json", file.toString())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            assertThat(System.getenv("CI")).as("DCMTK is missing").isNull();
            System.err.println("SKIPPED: DCMTK is missing");
            return Assumptions.abort("DCMTK is missing");
        }
        String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(text).isZero();
        return new ObjectMapper().readTree(text);
    }

    private static JsonNode value(JsonNode dataset, String tag, int n) {
        return dataset.path(tag).path("Value").path(n);
    }

    private static Vec3 vector(JsonNode dataset, String tag, int n) {
        return new Vec3(
                value(dataset, tag, n).asDouble(),
                value(dataset, tag, n + 1).asDouble(),
                value(dataset, tag, n + 2).asDouble());
    }

    private static LocalTime time(JsonNode dataset, String tag) {
        return LocalTime.parse(value(dataset, tag, 0).asText().substring(0, 6), DateTimeFormatter.ofPattern("HHmmss"));
    }

    private static double[] values(JsonNode slice) throws IOException {
        ShortBuffer stored = ByteBuffer.wrap(
                        slice.get("7FE00010").get("InlineBinary").binaryValue())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        double slope = value(slice, "00281053", 0).asDouble();
        return IntStream.range(0, stored.limit())
                .mapToDouble(n -> stored.get(n) * slope)
                .toArray();
    }
}
