package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.cli.Run.merit;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

/** {@code project} and {@code reconstruct} against STIR 6.3.1 and parallelproj 1.10.2. */
class StirReferenceTest {
    @TempDir
    Path folder;

    private static Path reference(String name) {
        return SharedData.path("reference/pet/small/" + name);
    }

    private static float[] floats(byte[] bytes) {
        float[] values = new float[bytes.length / 4];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
        return values;
    }

    static double relativeL2(float[] values, float[] expected) {
        assertEquals(expected.length, values.length);
        double error = 0;
        double norm = 0;
        for (int n = 0; n < values.length; n++) {
            error += Math.pow(values[n] - expected[n], 2);
            norm += Math.pow(expected[n], 2);
        }
        return Math.sqrt(error / norm);
    }

    private Run reconstruct(String data, Object... options) {
        return merit(Stream.concat(
                        Stream.of(
                                "reconstruct",
                                reference("prompts_" + data + ".hs"),
                                "--multiplicative",
                                reference("multiplicative.hs"),
                                "--additive",
                                reference("additive_" + data + ".hs"),
                                "--iterations",
                                2,
                                "--subsets",
                                8,
                                "--fov-radius-mm",
                                96,
                                "--json"),
                        Stream.of(options))
                .toArray());
    }

    /** Wrong conventions differ by 5% or more, and another correct projector by 1.7% or more. */
    @ParameterizedTest
    @ValueSource(strings = {"nontof", "tof", "compressed"})
    void projectionsAgreeWithJosephsMethod(String kind) throws IOException {
        String name = "forward_" + kind + "_joseph";
        merit(
                        "project",
                        reference("activity.nii.gz"),
                        "--like",
                        reference(name + ".hs"),
                        "-o",
                        folder.resolve("out.hs"),
                        "--json")
                .json();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(reference(name + ".s.gz")))) {
            assertThat(relativeL2(floats(Files.readAllBytes(folder.resolve("out.s"))), floats(in.readAllBytes())))
                    .isLessThan(0.01);
        }
    }

    /** OSEM with another correct projector differs by 4% or more. */
    @ParameterizedTest
    @CsvSource({
        "nontof,nontof,0,false,auto",
        "tof,tof,0,false,sinogram",
        "tof,tof_psf,5,false,list-mode",
        "tof,nontof,0,true,list-mode"
    })
    void osemAgreesWithParallelproj(String data, String expected, double psfFwhmMm, boolean noTof, String path)
            throws IOException {
        Path out = folder.resolve("out.nii");
        reconstruct(
                        data,
                        "--like",
                        reference("activity.nii.gz"),
                        "--psf-fwhm-mm",
                        psfFwhmMm,
                        "--no-tof=" + noTof,
                        "--path",
                        path,
                        "-o",
                        out)
                .json();
        Volume image = ImageFiles.read(out);
        Volume peer = ImageFiles.read(reference("osem_" + expected + "_parallelproj.nii.gz"));
        assertTrue(image.grid().matches(peer.grid()));
        assertThat(relativeL2(image.values(), peer.values())).isLessThan(0.03);
    }

    @Test
    void theSummarySaysWhichPathRan() {
        Path out = folder.resolve("out.nii");
        Function<String, Run> by = path ->
                merit("reconstruct", reference("prompts_nontof.hs"), "--iterations", "1", "--path", path, "-o", out);
        assertThat(by.apply("list-mode").out()).contains("Path: list mode.");
        assertThat(by.apply("sinogram").out()).contains("Path: sinogram.");
        Run refused = by.apply("listmode");
        assertEquals(2, refused.code());
        assertThat(refused.err()).contains("--path", "list-mode");
    }

    /** The grid is that of STIR's FloatVoxelsOnCartesianGrid for this header. */
    @Test
    void withoutLikeTheImageIsStirsDefault() throws IOException {
        assertThat(reconstruct("nontof", "-o", folder.resolve("out.hv")).json().get("inputs"))
                .hasSize(6);
        assertThat(Files.readString(folder.resolve("out.hv")))
                .contains(
                        "!matrix size [1] := 59",
                        "!matrix size [3] := 15",
                        "(mm/pixel) [1] := 3.68155",
                        "(mm/pixel) [3] := 3\n",
                        "offset (mm) [1] := -106.76495",
                        "offset (mm) [3] := 0\n");
    }

    @Test
    void anImageIsPlacedByItsCoordinatesUnlessCentred() throws IOException {
        Path template = reference("forward_compressed.hs");
        Path far = folder.resolve("far.hv");
        ImageFiles.write(ImageFiles.read(reference("activity.nii.gz")).moved(new Vec3(30, 0, -800)), far);
        Run refused = merit("project", far, "--like", template, "-o", folder.resolve("a.hs"));
        assertEquals(2, refused.code());
        assertThat(refused.err()).contains("far.hv", "(30, 0, -800) mm", "--centred");
        merit("project", far, "--like", template, "--centred", "-o", folder.resolve("a.hs"), "--json")
                .json();
        merit("project", reference("activity.nii.gz"), "--like", template, "-o", folder.resolve("b.hs"), "--json")
                .json();
        assertThat(relativeL2(
                        floats(Files.readAllBytes(folder.resolve("a.s"))),
                        floats(Files.readAllBytes(folder.resolve("b.s")))))
                .isLessThan(1e-4); // rounding only

        reconstruct("nontof", "--like", far, "--centred", "-o", folder.resolve("far.nii"))
                .json();
        Volume image = Orientation.aligned(ImageFiles.read(folder.resolve("far.nii")));
        assertTrue(image.grid().matches(ImageFiles.read(far).grid()));
        assertThat(relativeL2(
                        image.values(),
                        Orientation.aligned(ImageFiles.read(reference("osem_nontof_parallelproj.nii.gz")))
                                .values()))
                .isLessThan(0.03);
    }

    @Test
    void aTemplatesDataAreNeverReplaced() throws IOException {
        Path template = Files.copy(reference("forward_compressed.hs"), folder.resolve("template.hs"));
        Path data = Files.writeString(folder.resolve("forward_compressed.s"), "measured");
        Run run = merit(
                "project",
                reference("activity.nii.gz"),
                "--like",
                template,
                "-o",
                folder.resolve("forward_compressed.hs"));
        assertThat(run.err()).contains("would be replaced");
        assertThat(data).hasContent("measured");
    }

    @Test
    void correctionsOfOtherSizesAreRefused() {
        Run run = merit(
                "reconstruct",
                reference("prompts_nontof.hs"),
                "--additive",
                reference("forward_compressed.hs"),
                "-o",
                folder.resolve("out.nii"));
        assertEquals(2, run.code());
        assertThat(run.err()).contains("forward_compressed.hs", "32 views", "64 views");
        assertThat(folder).isEmptyDirectory();
    }
}
