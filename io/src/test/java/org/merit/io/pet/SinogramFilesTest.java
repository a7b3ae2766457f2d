package org.merit.io.pet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

class SinogramFilesTest {
    /** Three rings at span 1, with segments in the order 0, +1, -1, and three TOF bins mashed from six. */
    private static final String HEADER = """
            !INTERFILE :=
            name of data file := a.s
            originating system := unknown
            imagedata byte order := LITTLEENDIAN
            applied corrections := {None}
            !number format := float
            !number of bytes per pixel := 4
            number of dimensions := 5
            matrix axis label [5] := timing positions
            !matrix size [5] := 3
            matrix axis label [4] := segment
            !matrix size [4] := 3
            matrix axis label [3] := view
            !matrix size [3] := 8
            matrix axis label [2] := axial coordinate
            !matrix size [2] := { 3,2,2}
            matrix axis label [1] := tangential coordinate
            !matrix size [1] := 5
            TOF mashing factor := 2
            minimum ring difference per segment := { 0,1,-1}
            maximum ring difference per segment := { 0,1,-1}
            Number of rings := 3
            Number of detectors per ring := 16
            Inner ring diameter (cm) := 20
            Average depth of interaction (cm) := 0.5
            Distance between rings (cm) := 0.4
            Maximum number of (unmashed) TOF time bins := 6
            Size of unmashed TOF time bins (ps) := 100
            TOF timing resolution (ps) := 300
            number of time frames := 1
            !END OF INTERFILE :=
            """;

    private static final int BINS = 3 * 7 * 8 * 5;
    private static final int[] FIRST_PLANES = {0, 3, 5, 7};

    @TempDir
    Path folder;

    private SinogramHeader header(String text) throws IOException {
        return SinogramHeader.read(Files.writeString(folder.resolve("a.hs"), text));
    }

    /** Numbers that tell their own place: TOF bin, plane, view and radial bin as decimal digits. */
    private static int[] stored(boolean viewsOutside, int... tofBins) {
        IntStream.Builder values = IntStream.builder();
        for (int tof : tofBins) {
            for (int segment = 0; segment < 3; segment++) {
                int planes = FIRST_PLANES[segment + 1] - FIRST_PLANES[segment];
                for (int row = 0; row < 8 * planes; row++) {
                    int plane = FIRST_PLANES[segment] + (viewsOutside ? row % planes : row / 8);
                    int view = viewsOutside ? row / planes : row % 8;
                    IntStream.range(0, 5).forEach(radial -> values.add(1000 * tof + 100 * plane + 10 * view + radial));
                }
            }
        }
        return values.build().toArray();
    }

    private static byte[] floats(int[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(values).forEach(value -> bytes.putFloat((float) value));
        return bytes.array();
    }

    private static void assertTellsItsPlaces(Sinogram sinogram) {
        float[][] out = sinogram.newView();
        for (int view = 0; view < 8; view++) {
            sinogram.read(view, out);
            for (int n = 0; n < 3 * 35; n++) {
                int expected = 1000 * (n / 35) + 100 * (n % 35 / 5) + 10 * view + n % 5;
                assertEquals((float) expected, out[n / 35][n % 35], 0);
            }
        }
    }

    @Test
    void theHeaderGivesTheGeometry() throws IOException {
        assertEquals(
                new SinogramLayout(
                        3,
                        16,
                        105,
                        4,
                        0,
                        8,
                        5,
                        List.of(new Segment(0, 0, 3), new Segment(1, 1, 2), new Segment(-1, -1, 2)),
                        new TofBins(3, 200, 300)),
                header(HEADER).layout());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anyStorageIsReadAndItsOrderKeptInWriting(boolean viewsOutside) throws IOException {
        String text = viewsOutside
                ? HEADER
                : HEADER.replace("[3]", "[x]").replace("[2]", "[3]").replace("[x]", "[2]");
        SinogramHeader header = header(
                text.replace("LITTLE", "BIG")
                        .replace("float", "signed integer")
                        .replace("pixel := 4", "pixel := 2")
                        .replace(
                                "!END",
                                "TOF bin order := {0,1,-1}\ndata offset in bytes[1] := 7\nimage scaling factor[1] := -0.5\n!END"));
        int[] values = stored(viewsOutside, 1, 2, 0);
        ByteBuffer bytes = ByteBuffer.allocate(7 + 2 * BINS).position(7);
        Arrays.stream(values).forEach(value -> bytes.putShort((short) (-2 * value)));
        Files.write(folder.resolve("a.s"), bytes.array());
        try (InterfileSinogram sinogram = header.open()) {
            SinogramFiles.write(sinogram, header, folder.resolve("b.hs"), new Workers(3), Progress.NONE);
            assertTellsItsPlaces(sinogram);
        }
        float[] written = new float[BINS];
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("b.s")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer()
                .get(written);
        assertArrayEquals(
                values, IntStream.range(0, BINS).map(n -> (int) written[n]).toArray());
        try (InterfileSinogram sinogram =
                SinogramHeader.read(folder.resolve("b.hs")).open()) {
            assertTellsItsPlaces(sinogram);
        }
    }

    @Test
    void gzippedDataAreFoundAndChecked() throws IOException {
        Path packed = folder.resolve("a.s.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            out.write(floats(stored(true, 0, 1, 2)));
        }
        try (InterfileSinogram sinogram = header(HEADER).open()) {
            assertTellsItsPlaces(sinogram);
        }
        Files.write(packed, Arrays.copyOf(Files.readAllBytes(packed), 500));
        assertThatThrownBy(() -> header(HEADER).open())
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.s.gz", "cut off");
    }

    @ParameterizedTest
    @CsvSource({"-1,cut off", "4,is longer"})
    void dataOfAnotherSizeAreRefused(int extra, String expected) throws IOException {
        Files.write(folder.resolve("a.s"), new byte[4 * BINS + extra]);
        assertThatThrownBy(() -> header(HEADER).open())
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.hs", expected);
    }

    @Test
    void correctionsFollowThePromptsSegments() throws IOException {
        Files.write(folder.resolve("a.s"), floats(stored(true, 0, 1, 2)));
        String rising = HEADER.replace("3,2,2", "2,3,2").replace("0,1,-1", "-1,0,1");
        SinogramLayout prompts = header(rising).layout();
        try (InterfileSinogram sinogram = header(HEADER).open(prompts, 2)) {
            float[][] out = sinogram.newView();
            sinogram.read(4, out);
            assertThat(new float[] {out[1][0], out[1][10], out[1][25]}).containsExactly(2 * 1540, 2 * 1040, 2 * 1340);
        }
        assertThatThrownBy(() ->
                        header(HEADER.replace("(ps) := 100", "(ps) := 110")).open(prompts, 1))
                .hasMessageContaining("TOF bin width in ps is 220");
        assertThatThrownBy(() -> header(HEADER.replace("[1] := 5", "[1] := 7")).open(prompts, 1))
                .hasMessageContaining("7 radial bins");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{None}|{arc correction}|has arc correction",
                "applied corrections|comment|'applied corrections' is missing",
                "number of time frames := 1|Scanner geometry (BlocksOnCylindrical/Cylindrical/Generic) := Generic|geometry is 'Generic'",
                "number of time frames := 1|%SMS-MI version number := 3.4|Siemens' dialect",
                "number of time frames := 1|number of projections := 64|SPECT",
                "frames := 1|frames := 2|2 time frames",
                "number of time frames := 1|TOF bin order := {0,1,2}|each bin from -1 to 1 once",
                "factor := 2|factor := 1|'TOF mashing factor' is 1",
                "[5] := 3|[5] := 6|odd number of TOF bins",
                "3,2,2|3,2|has 2 entries",
                "3,2,2|3,3,2|cannot give a segment of 3 planes",
                "0,1,-1|0,1,1|Two segments hold ring difference 1",
                "tangential coordinate|x|This is an image",
                "dimensions := 5|dimensions := 4|'number of dimensions'",
                "Number of rings|Rings|'Number of rings' is missing",
                "0.4|0,4|must be a number"
            })
    void whatCannotBeModelledIsRefusedByName(String from, String to, String expected) {
        assertThatThrownBy(() -> header(HEADER.replace(from, to)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.hs", expected);
    }

    /** The figures and the grid are those that STIR 6.3.1 gives for this header. */
    @Test
    void aKnownScannerNeedsNoFigures() throws IOException {
        SinogramHeader header = header(HEADER.replace("unknown", "siemens  mCT")
                .replaceAll("(?s)Number of rings.*\\(ps\\) := 300", "")
                .replace("[5] := 3", "[5] := 13")
                .replace("factor := 2", "factor := 1")
                .replace("[1] := 5", "[1] := 400")
                .replace("3,2,2", "55,54,54"));
        assertEquals(new TofBins(13, 312, 555), header.layout().tof());
        assertEquals(428, header.layout().radiusMm(), 1e-9);
        assertEquals(
                "345 x 345 x 109 voxels of 2.005 x 2.005 x 2.027 mm",
                header.defaultGrid().describe());
    }

    /** With 399 views added into 50, STIR puts the first at the view offset itself. */
    @Test
    void viewsThatAreNotWholeNumbersOfTheRingsStartAtTheOffset() throws IOException {
        SinogramLayout layout = header(HEADER.replace("ring := 16", "ring := 798\nView offset (degrees) := 2")
                        .replace("[3] := 8", "[3] := 50"))
                .layout();
        assertThat(Math.toDegrees(layout.angle(0))).isCloseTo(2, within(1e-9));
        assertThat(Math.toDegrees(layout.angle(10))).isCloseTo(38, within(1e-9));
    }

    @Test
    void aScannersHeaderGivesItsGeometryBack() throws IOException {
        for (String name : ScannerFiles.NAMES) {
            Scanner scanner = ScannerFiles.resolve(name, folder);
            SinogramLayout layout = header(
                            StirHeaderText.of(scanner, scanner.layout().hasTof()))
                    .layout();
            assertThat(layout)
                    .usingRecursiveComparison()
                    .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-6, Double.class)
                    .isEqualTo(scanner.layout());
        }
    }
}
