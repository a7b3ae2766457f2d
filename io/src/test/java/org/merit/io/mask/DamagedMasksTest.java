package org.merit.io.mask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.merit.io.mask.MadeMasks.FRAME;
import static org.merit.io.mask.MadeMasks.GRID;
import static org.merit.io.mask.MadeMasks.contour;
import static org.merit.io.mask.MadeMasks.rectangle;
import static org.merit.io.mask.MadeMasks.segmentation;
import static org.merit.io.mask.MadeMasks.structures;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.io.dicom.DatasetBuilder;
import org.merit.io.dicom.Tag;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.MadeMasks.Frame;

class DamagedMasksTest {
    private static final byte[] LIKELY = "0123456789.-+eE\\ ".getBytes(StandardCharsets.US_ASCII);
    private static final MaskOptions LENIENT = new MaskOptions(List.of(), true, 0.5);

    @TempDir
    Path folder;

    @Test
    void mutatedFilesGiveMasksOrARefusal() throws IOException {
        List<DatasetBuilder> originals = List.of(
                structures(
                        FRAME,
                        List.of(
                                List.of(rectangle(1.5, 8.25, 1.5, 8.25, 3), rectangle(2.5, 7.25, 2.5, 7.25, 3.33)),
                                List.of(rectangle(2, 5, 3, 6, 1)))),
                segmentation(
                        "FRACTIONAL",
                        List.of(new Frame(1, GRID.position(1, 2, 3)), new Frame(2, GRID.position(1, 2, 5))),
                        0,
                        150,
                        200,
                        0,
                        0,
                        9,
                        200,
                        0,
                        0,
                        0,
                        0,
                        0));
        LoadedImage image = MadeMasks.image(GRID);
        Random random = new Random(11);
        Path file = folder.resolve("mutant.dcm");
        int refused = 0;
        int rounds = 3000;
        for (int round = 0; round < rounds; round++) {
            byte[] bytes = originals.get(round % 2).encodeFile();
            for (int change = random.nextInt(3); change >= 0; change--) {
                bytes[random.nextInt(132, bytes.length)] =
                        random.nextBoolean() ? LIKELY[random.nextInt(LIKELY.length)] : (byte) random.nextInt(256);
            }
            Files.write(file, round % 20 < 2 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);
            try {
                assertThat(Masks.read(file, image, LENIENT, Workers.ONE, warning -> {}))
                        .allMatch(mask -> mask.on(GRID).sum() > 0);
            } catch (InputException e) {
                assertThat(e).hasMessageContaining("mutant.dcm");
                refused++;
            }
        }
        assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
    }

    @Test
    void absurdFilesAreRefusedInASmallHeap() throws IOException, InterruptedException {
        List<DatasetBuilder> zigzags = IntStream.range(0, 250)
                .mapToObj(shift -> contour(
                        "CLOSED_PLANAR",
                        IntStream.range(0, 2000)
                                .mapToObj(n -> GRID.position(shift + n % 97, n % 2 * 511, 0))
                                .toList()))
                .toList();
        List<Frame> apart = List.of(new Frame(1, GRID.position(0, 0, 0)), new Frame(1, GRID.position(900, 900, 900)));
        Map<String, DatasetBuilder> files = Map.of(
                "past the limit", structures(FRAME, List.of(List.of(rectangle(0, 1e30, 0, 5, 0)))),
                "for 2000000000 points",
                        structures(
                                FRAME, List.of(List.of(rectangle(0, 5, 0, 5, 0).put(StructureSet.POINT_COUNT, 2e9)))),
                "rows of voxels", structures(FRAME, List.of(zigzags)),
                "at most 4096 regions", structures(FRAME, Collections.nCopies(5000, List.of())),
                "more memory", segmentation("BINARY", apart, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
                "too short", segmentation("BINARY", apart, 1, 1).put(Tag.NUMBER_OF_FRAMES, 200_000));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeap.class.getName()));
        List<String> causes = List.copyOf(files.keySet());
        for (int n = 0; n < causes.size(); n++) {
            command.add(MadeMasks.save(files.get(causes.get(n)), folder.resolve("case-" + n))
                    .toString());
        }
        Path said = folder.resolve("said.txt");
        Process java = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(said.toFile())
                .start();
        assertThat(java.waitFor()).as(Files.readString(said)).isZero();
        assertThat(Files.readString(said)).containsSubsequence(causes);
    }

    /** Prints why each file is refused. */
    static final class SmallHeap {
        private SmallHeap() {}

        public static void main(String[] files) {
            LoadedImage image = MadeMasks.image(GRID.block(0, 0, 0, 512, 512, 4));
            for (String file : files) {
                try {
                    Masks.read(Path.of(file), image, LENIENT, Workers.ONE, warning -> {});
                } catch (InputException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}
