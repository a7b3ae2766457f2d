package org.merit.io.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;

class ImagesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"a.nii.gz", "a.NRRD"})
    void framesGridAndEveryUnitSurviveWriting(String name) {
        Grid tilted =
                new Grid(4, 3, 2, new Vec3(-7, 11, 30), new Vec3(3, 4, 0), new Vec3(0, 0, -2), new Vec3(-0.8, 0.6, 0));
        for (Unit unit : Unit.values()) {
            List<Volume> frames = List.of(Samples.ramp(tilted, unit, 0), Samples.ramp(tilted, unit, 100));
            ImageFiles.write(frames, folder.resolve(name));
            LoadedImage back = read(folder.resolve(name));
            assertThat(back.grid().matches(tilted)).isTrue();
            assertThat(back.suv()).isEqualTo(unit.suvKind());
            assertThat(back.frames()).extracting(Volume::unit).containsExactly(unit, unit);
            assertThat(back.frames().get(1).values()).isEqualTo(frames.get(1).values());
        }
    }

    @Test
    void theFirstVersionOfTheUnitNoteIsRead() throws IOException {
        Path file = file(
                "a.nrrd",
                "NRRD0004\ntype: uchar\ndimension: 2\nsizes: 2 2\nencoding: raw\n# merit-1 unit=suv-lbm-janma\n\n",
                4);
        assertThat(read(file).suv()).isEqualTo(SuvKind.LEAN_JANMAHASATIAN);
    }

    @Test
    void aWeightThatCannotChangeAnSuvIsNamed() throws IOException {
        Path file = file(
                "a.nrrd", "NRRD0004\ntype: uchar\ndimension: 2\nsizes: 2 2\nencoding: raw\n# merit-1 unit=suv\n\n", 4);
        ImageOptions weighed = new ImageOptions(null, null, null, null, 50.0, null, null, null, null);
        assertThat(read(file).warnings()).noneMatch(text -> text.contains("does not change it"));
        assertThat(Images.read(file, weighed, Workers.ONE).warnings())
                .anyMatch(text -> text.contains("does not change it"));
    }

    @Test
    void nrrdWithFramesFirstInCentimetresFromWindows() throws IOException {
        LoadedImage image = read(file("a.nrrd", """
                NRRD0005
                Type: unsigned char
                dimension: 4
                space: left-anterior-superior
                sizes: 2 3 1 1
                space directions: none (0, 1, 0) (2,0,0) (0,0,3)
                space units: "cm" "cm" "cm"
                space origin: (1,2,3)
                encoding: raw
                byte skip: -1
                sizes:=9 9

                """.replace("\n", "\r\n"), 8));
        assertThat(image.frames().get(0).values()).containsExactly(2, 4, 6);
        assertThat(image.frames().get(1).values()).containsExactly(3, 5, 7);
        assertThat(image.grid().position(2, 0, 0)).isEqualTo(new Vec3(10, -40, 30));
    }

    @Test
    void metaImageListsOneAxisAfterAnother() throws IOException {
        file("my data.raw", "junk", 4);
        LoadedImage image = read(file("a.mhd", """
                NDims = 3
                DimSize = 2 1 1
                Orientation = 0 1 0 0 0 1 1 0 0
                Position = 1 2 3
                ElementSize = 4 5 6
                ElementByteOrderMSB = True
                HeaderSize = 4
                ElementType = MET_SHORT
                ElementDataFile = my data.raw
                """, 0));
        assertThat(image.volume().values()).containsExactly(1, 2 * 256 + 3);
        assertThat(image.grid().position(1, 0, 0)).isEqualTo(new Vec3(1, 6, 3));
        assertThat(image.inputs()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"1,2,0", "3,6,1", "2,2,1"})
    void interfileSlicesAreInPixelsUnlessTheyRepeatThePixelSize(int thickness, double mm, int warnings)
            throws IOException {
        file("a.i33", "", 4);
        LoadedImage image = read(file("a.hdr", """
                !INTERFILE :=
                !name of data file := a.i33
                !matrix size [1] := 2
                !matrix size [2] := 1
                !number format := unsigned integer
                !number of bytes per pixel := 1
                scaling factor (mm/pixel) [1] := +2.0e+00
                scaling factor (mm/pixel) [2] := 2
                !total number of images := 2
                slice thickness (pixels) :=""" + thickness, 0));
        assertThat(image.grid().spacingMm()).isEqualTo(new Vec3(2, 2, mm));
        assertThat(image.volume().values()).containsExactly(0, 1, 2, 3);
        assertThat(image.warnings()).hasSize(warnings);
    }

    @ParameterizedTest
    @CsvSource({"LZW,false", "LZW,true", "ZLib,true", "Deflate,false", "PackBits,true"})
    void tiffAgreesWithTheJdk(String compression, boolean tiled) throws IOException {
        BufferedImage second = Samples.page(130, 70, 2);
        Path file = Files.write(
                folder.resolve("a.tif"), Samples.tiff(compression, tiled, Samples.page(130, 70, 1), second));
        assertThat(Arrays.copyOfRange(read(file).volume().values(), 130 * 70, 2 * 130 * 70))
                .isEqualTo(second.getRaster().getSamples(0, 0, 130, 70, 0, new float[130 * 70]));
    }

    @Test
    void tiffPredictorsAreUndone() {
        byte[] shorts = {(byte) 0xFF, 0, 1, 0, (byte) 0xFE, (byte) 0xFF};
        TiffCodec.sumIntegers(shorts, 0, 6, 2, ByteOrder.LITTLE_ENDIAN);
        assertThat(shorts).containsExactly(0xFF, 0, 0, 1, 0xFE, 0);
        // 1 is 3F800000 and 2.5 is 40200000, so the planes are 3F 40, 80 20, 00 00, 00 00.
        byte[] floats = {0x3F, 1, 0x40, (byte) 0xA0, (byte) 0xE0, 0, 0, 0};
        TiffCodec.sumFloats(floats, 0, 8, 4);
        assertThat(floats)
                .isEqualTo(ByteBuffer.allocate(8).putFloat(1).putFloat(2.5f).array());
    }

    @Test
    void aColourPictureIsRefused() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(1, 0, 0x505050);
        assertThat(read(Files.write(folder.resolve("a.png"), Samples.png(image)))
                        .volume()
                        .values())
                .containsExactly(0, 0x50);
        image.setRGB(0, 0, 0xFF0000);
        Path file = Files.write(folder.resolve("a.png"), Samples.png(image));
        assertThatThrownBy(() -> read(file)).hasMessageContaining("colour");
    }

    @Test
    void aZipFromAMacHoldsOneImage() throws IOException {
        ImageFiles.write(Samples.ramp(Samples.GRID, Unit.SUV, 1), folder.resolve("a.hv"));
        byte[] header = Files.readAllBytes(folder.resolve("a.hv"));
        Path zip = Files.write(
                folder.resolve("Scans.ZIP"),
                Samples.zip(Map.of(
                        "p 1/a.hv",
                        header,
                        "p 1/a.v",
                        Files.readAllBytes(folder.resolve("a.v")),
                        "__MACOSX/p 1/._a.hv",
                        header,
                        ".DS_Store",
                        header)));
        for (Path path : List.of(zip, zip.resolve("p 1"), zip.resolve("p 1/a.hv"))) {
            assertThat(ImageFiles.read(path).sum()).isEqualTo(24 * 25 / 2.0);
            assertThat(read(path).warnings()).isEmpty();
            assertThat(read(path).inputs().get(0))
                    .isEqualTo(new Result.Input(zip + "/p 1/a.hv", InputFiles.sha256(folder.resolve("a.hv"))));
        }
        assertThatThrownBy(() -> read(zip.resolve("p2"))).hasMessageStartingWith(zip + "/p2: there is no such file");
    }

    @Test
    void axesThatAreNotQuiteOrthogonalAreAccepted() {
        Function<Double, Path> sheared = cosine -> {
            Grid grid = new Grid(4, 3, 2, Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(cosine, 1, 0), new Vec3(0, 0, 1));
            ImageFiles.write(Samples.ramp(grid, Unit.SUV, 0), folder.resolve("a.nii"));
            return folder.resolve("a.nii");
        };
        assertThat(read(sheared.apply(5e-4)).volume().get(3, 2, 1)).isEqualTo(23);
        assertThatThrownBy(() -> read(sheared.apply(0.05))).hasMessageContaining("right angles");
    }

    @Test
    void anNrrdMaskWithARoundedOriginFitsItsImage() {
        assertThat(voxelInside(Samples.GRID.moved(new Vec3(1e-5, -1e-5, 1e-5)), "image.nrrd"))
                .isEqualTo(1);
    }

    @Test
    void aMaskFromAnotherConverterIsTurnedOrRefusedButNeverTakenByIndex() {
        Grid grid = Samples.GRID;
        Grid flipped = new Grid(
                4, 3, 2, grid.position(0, 2, 0), grid.stepI(), grid.stepJ().times(-1), grid.stepK());
        assertThat(voxelInside(flipped, "image.nii")).isEqualTo(grid.index(1, 2, 0));
        assertThatThrownBy(() -> voxelInside(flipped.moved(new Vec3(0.7, 0, 0)), "image.nii"))
                .hasMessageContaining("--resample-mask");
    }

    /** The image's index of the second voxel of a mask on this grid. */
    private int voxelInside(Grid maskGrid, String imageName) {
        ImageFiles.write(Samples.ramp(Samples.GRID, Unit.SUV, 0), folder.resolve(imageName));
        Volume mask = Volume.zeros(maskGrid, Unit.LABEL);
        mask.values()[1] = 1;
        ImageFiles.write(mask, folder.resolve("mask.nrrd"));
        LoadedImage image = read(folder.resolve(imageName));
        float[] inside = Masks.read(folder.resolve("mask.nrrd"), image, MaskOptions.NONE, Workers.ONE, warning -> {})
                .get(0)
                .on(image.grid())
                .values();
        return IntStream.range(0, inside.length)
                .filter(n -> inside[n] == 1)
                .findFirst()
                .orElseThrow();
    }

    private Path file(String name, String header, int bytes) throws IOException {
        return Files.write(folder.resolve(name), Samples.headed(header, bytes));
    }

    private static LoadedImage read(Path path) {
        return Images.read(path, ImageOptions.NONE, Workers.ONE);
    }
}
