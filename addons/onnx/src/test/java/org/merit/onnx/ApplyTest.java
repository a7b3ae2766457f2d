package org.merit.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.cli.Main;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

class ApplyTest {
    /** Its first index runs to the head, its second to the right and its third to the back. */
    private static final Grid GRID =
            new Grid(9, 7, 5, new Vec3(10, -20, 30), new Vec3(0, 0, 2), new Vec3(-3, 0, 0), new Vec3(0, 4, 0));

    private static final long[] OPEN = {-1, 1, -1, -1, -1};

    @TempDir
    Path folder;

    private final Volume image = Volume.zeros(GRID, Unit.UNKNOWN);
    private final StringWriter printed = new StringWriter();
    private Path model;
    private Path input;
    private Path output;

    @BeforeEach
    void writeImage() {
        for (int at = 0; at < GRID.voxels(); at++) {
            image.values()[at] = at;
        }
        model = folder.resolve("model.onnx");
        input = folder.resolve("input.nii");
        output = folder.resolve("output.nii.gz");
        ImageFiles.write(image, input);
    }

    /** Twice the next value along the tensor's last axis, plus the previous one along the axis before it. */
    private static Proto lopsided(long... shape) {
        float[] kernel = {0, 1, 0, 0, 0, 2, 0, 0, 0};
        return shape.length == 5
                ? Proto.graph(shape)
                        .node("Conv", "x w", "y", Proto.ints("pads", 0, 1, 1, 0, 1, 1))
                        .weights("w", kernel, 1, 1, 1, 3, 3)
                : Proto.graph(shape)
                        .node("Conv", "x w", "y", Proto.ints("pads", 1, 1, 1, 1))
                        .weights("w", kernel, 1, 1, 3, 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1 1 -1 -1 -1 | --threads 1
            -1 1 -1 -1 -1 | --tile-voxels 4,5,2 --threads 3
            -1 1 -1 -1 -1 | --pad-multiple 8
            1 1 8 8 4     | --threads 2
            2 1 -1 -1     | --threads 2
            """)
    void theModelSeesTheFilesVoxelOrder(String shape, String options) throws IOException {
        lopsided(Arrays.stream(shape.split(" ")).mapToLong(Long::parseLong).toArray())
                .save(model);
        assertThat(apply(options + " --units suv")).as(printed.toString()).isZero();
        assertThat(printed.toString()).contains("head, right, back");
        assertLopsided(output, Unit.SUV);
    }

    @Test
    void channelsMayComeLast() throws IOException {
        Proto.graph(-1, -1, -1, 1)
                .node("Transpose", "x", "first", Proto.ints("perm", 0, 3, 1, 2))
                .node("Conv", "first w", "made", Proto.ints("pads", 1, 1, 1, 1))
                .node("Transpose", "made", "y", Proto.ints("perm", 0, 2, 3, 1))
                .weights("w", new float[] {0, 1, 0, 0, 0, 2, 0, 0, 0}, 1, 1, 3, 3)
                .save(model);
        assertThat(apply("--json")).as(printed.toString()).isZero();
        assertLopsided(output, Unit.UNKNOWN);
    }

    @Test
    void oneBadCaseLosesNoOther() throws IOException {
        lopsided(OPEN).save(model);
        Path cases = Files.writeString(
                folder.resolve("cases.csv"), "case,image,units,site\n007,input.nii,bq/ml,north\nlost,none.nii,,\n");
        assertThat(merit("apply", model, "--cases", cases, "-o", folder.resolve("all"), "--out", folder.resolve("out")))
                .isZero();
        assertThat(printed.toString()).contains("Wrote 1 of 2", "Case lost", "add --suv");
        assertThat(folder.resolve("out/tables/images.csv")).content().contains("007", "north");
        assertLopsided(folder.resolve("all/007.nii.gz"), Unit.BQ_PER_ML);
    }

    @Test
    void anUnfitModelIsRefusedByCause() throws IOException {
        Proto.graph(OPEN)
                .add(11, Proto.value("ct", Proto.FLOAT, OPEN))
                .node("Add", "x ct", "y")
                .save(model);
        assertRefused("2 inputs [x, ct]");
        Proto.graph(OPEN)
                .add(12, Proto.value("z", Proto.FLOAT))
                .node("Abs", "x", "y")
                .node("Abs", "x", "z")
                .save(model);
        assertRefused("2 outputs");
        new Proto()
                .add(11, Proto.value("x", Proto.INT64, OPEN))
                .add(12, Proto.value("y", Proto.INT64))
                .node("Abs", "x", "y")
                .save(model);
        assertRefused("must be float32");
        Proto.graph(OPEN)
                .node("Transpose", "x", "y", Proto.ints("perm", 0, 1, 4, 3, 2))
                .save(model);
        assertRefused("turns [1, 1, 5, 7, 9] into [1, 1, 9, 7, 5]");
        Proto.graph(OPEN).node("Div", "x x", "y").save(model);
        assertRefused("output holds NaN");
        Proto.graph(OPEN).node("Unheard", "x", "y").save(model);
        assertRefused("Unheard");
        Proto.graph(OPEN)
                .node("Mul", "x w", "y")
                .weightsIn("model.data", "w", 1)
                .save(model);
        assertRefused("model.data, which is missing");
        Files.write(folder.resolve("model.data"), new byte[2]);
        assertRefused("cannot load it");
        Files.writeString(model, "version https://git-lfs.github.com/spec/v1\n");
        assertRefused("not an ONNX model");
    }

    @Test
    void aModelCutShortAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(lopsided(OPEN).save(model));
        for (int length = 0; length < whole.length; length += 9) {
            Files.write(model, Arrays.copyOf(whole, length));
            assertRefused("again");
        }
    }

    @Test
    void aUNetIsToldToPad() throws IOException {
        Proto.graph(-1, 1, -1, -1)
                .node("MaxPool", "x", "small", Proto.ints("kernel_shape", 2, 2), Proto.ints("strides", 2, 2))
                .node("ConvTranspose", "small w", "large", Proto.ints("strides", 2, 2))
                .node("Sub", "large x", "y")
                .weights("w", new float[] {1, 1, 1, 1}, 1, 1, 2, 2)
                .save(model);
        assertRefused("--pad-multiple");
        assertThat(apply("--pad-multiple 2")).isZero();
        // Each voxel's index is its value, so the largest of a block is a row and a column past its first.
        assertThat(ImageFiles.read(output).get(2, 4, 3)).isEqualTo(GRID.nx() + 1);
    }

    @Test
    void theInputIsNeverReplaced() throws IOException {
        lopsided(OPEN).save(model);
        assertThat(merit("apply", model, input, "-o", input)).isEqualTo(2);
        assertThat(ImageFiles.read(input).values()).isEqualTo(image.values());
    }

    private void assertLopsided(Path file, Unit unit) {
        Volume made = ImageFiles.read(file);
        assertThat(made.grid().matches(GRID)).isTrue();
        assertThat(made.unit()).isEqualTo(unit);
        for (int at = 0; at < GRID.voxels(); at++) {
            int next = at % 9 < 8 ? at + 1 : 0;
            int above = at / 9 % 7 > 0 ? at - 9 : 0;
            assertThat(made.values()[at]).isEqualTo(2 * next + above);
        }
    }

    private void assertRefused(String cause) {
        assertThat(apply("--json")).as(printed.toString()).isEqualTo(2);
        assertThat(printed.toString()).hasLineCount(1).contains("model.onnx", cause);
        assertThat(output).doesNotExist();
    }

    private int apply(String options) {
        return merit(Stream.concat(Stream.of("apply", model, input, "-o", output), Stream.of(options.split(" ")))
                .toArray());
    }

    private int merit(Object... words) {
        printed.getBuffer().setLength(0);
        PrintWriter writer = new PrintWriter(printed);
        return Main.run(writer, writer, Stream.of(words).map(String::valueOf).toArray(String[]::new));
    }
}
