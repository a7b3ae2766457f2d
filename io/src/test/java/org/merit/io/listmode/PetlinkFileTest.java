package org.merit.io.listmode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.SharedData;
import org.merit.pet.events.Census;
import org.merit.pet.events.ListThinning;
import org.merit.pet.events.Words;
import org.merit.pet.scanner.Segment;

class PetlinkFileTest {
    /** 5 x 4 x 7 = 140 bins. */
    private static final String HEADER = """
            !INTERFILE:=
            %SMS-MI header name space:=PETLINK bin address
            name of data file:=D:\\exports\\x.l
            tracer activity at time of injection (Bq):=2e+008
            number of rings:=3
            %LM event and tag words format (bits):=32
            %axial compression:=1
            %maximum ring difference:=1
            %number of projections:=5
            %number of views:=4
            """.replace("\n", "\r\n");

    private static final int PROMPT = 1 << 30;
    private static final int MARK = 1 << 31;

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private static byte[] bytes(int... words) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * words.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }

    private Path written(String header, byte[] data) throws IOException {
        Files.write(folder.resolve("x.l"), data);
        return Files.writeString(folder.resolve("x.l.hdr"), header);
    }

    private Census census(Path file) {
        return ListFiles.open(file).census(Progress.NONE, warnings::add);
    }

    private void assertRefused(Path file, String... expected) {
        assertThatThrownBy(() -> census(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(expected);
    }

    @Test
    void theRealFileDecodesAsInStir() throws IOException {
        Path real = SharedData.path("reference/pet/real");
        for (String name : List.of("PET_ACQ_small.l.hdr.STIR", "small_listmode_file.l.gz")) {
            assertThat(ListFiles.isList(real.resolve(name))).isTrue();
            assertThat(census(real.resolve(name))).isEqualTo(new Census(218_881, 35_320, 613, 2, 0.613, 0));
        }
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("shorter than its header"));

        ListFile file = ListFiles.open(real.resolve("PET_ACQ_small.l.hdr.STIR"));
        LongStream.Builder all = LongStream.builder();
        file.read((words, length) ->
                Arrays.stream(words, 0, length).filter(Words::isEvent).forEach(all));
        long[] events = all.build().toArray();
        assertThat(Arrays.stream(events).map(Words::value).max()).hasValue(354_031_236);
        List<String> places = new ArrayList<>();
        for (Segment segment : file.addresses().segments()) {
            for (int axial = 0; axial < segment.planes(); axial++) {
                places.add(segment.minRingDifference() + "," + axial);
            }
        }
        List<String> decoded = Arrays.stream(events, 0, 2000)
                .mapToObj(word -> Words.kind(word) + "," + places.get((int) (Words.value(word) / 344 / 252)) + ","
                        + Words.value(word) / 344 % 252 + "," + (Words.value(word) % 344 - 172))
                .toList();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(real.resolve("first_events.csv.gz")))) {
            assertThat(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .skip(1)
                            .map(row -> row.split(",", 2)[1]))
                    .isEqualTo(decoded);
        }
    }

    @Test
    void everyKindOfWordGoesBackOutAsItCame() throws IOException {
        // The first event starts as gzip does, and the clock is reset after 8 ms.
        String wide = HEADER.replace("views:=4", "views:=2000");
        byte[] data = bytes(0x8b1f, MARK | 7, PROMPT | 139, 0xa0000001, MARK | 8, 0xc0000002, PROMPT, MARK, -1);
        ListFile file = ListFiles.open(written(wide, data));
        Path copy = folder.resolve("copy");
        try (OutputStream out = Files.newOutputStream(copy)) {
            ListFile.Writer writer = file.thinned(0.25, out, copy);
            file.read(writer);
            writer.finish(file.census(Progress.NONE, warnings::add));
        }
        assertThat(copy).hasBinaryContent(data);
        assertThat(census(copy)).isEqualTo(new Census(2, 1, 3, 3, 0.003, 1));
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("backwards"));
        assertThat(Files.readString(folder.resolve("copy.hdr")))
                .isEqualTo(wide.replace("D:\\exports\\x.l", "copy")
                        .replace("2e+008", "50000000")
                        .replace("FILE:=", "FILE:=\r\n%total listmode word counts:=9"));
    }

    @Test
    void aKeyPastedWithNoBreakSpacesIsRead() throws IOException {
        Path header = written(HEADER.replace("tracer activity", "tracer\u00a0activity"), bytes(MARK));
        assertThat(ListFiles.open(header).activityMBq()).hasValue(200);
    }

    @Test
    void badFilesAreRefused() throws IOException {
        byte[] good = bytes(MARK, PROMPT | 139, 3);
        assertRefused(written(HEADER, Arrays.copyOf(good, 11)), "x.l:", "middle of a 32-bit word");
        assertRefused(written(HEADER, bytes(MARK, 3, 140)), "Word 3", "140", "out of range");
        assertRefused(written(HEADER, new byte[0]), "empty");
        assertRefused(written(HEADER.replace(":=32", ":=64"), good), "64-bit PETLINK");
        assertRefused(written(HEADER.replace("%axial", ";"), good), "axial compression");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("x.l.gz")))) {
            out.write(good, 0, 10);
        }
        written(HEADER, good);
        assertRefused(folder.resolve("x.l.gz"), "middle of a 32-bit word");
        Files.delete(folder.resolve("x.l.hdr"));
        assertRefused(folder.resolve("x.l"), "without its header");
    }

    @Test
    void thinningAllocatesNoMoreForALongerFile() throws IOException {
        long[] allocated = new long[3];
        for (int n = 0; n < 3; n++) {
            ListFile file = ListFiles.open(written(HEADER, new byte[n == 2 ? 32 << 20 : 1 << 20]));
            ListFile.Writer writer = file.thinned(0.5, OutputStream.nullOutputStream(), folder.resolve("unused"));
            com.sun.management.ThreadMXBean threads =
                    (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
            long before = threads.getCurrentThreadAllocatedBytes();
            file.census(Progress.NONE, warnings::add);
            ListThinning.run(file, 1, 0.5, List.of(writer), new Seed(1));
            allocated[n] = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated[2] - allocated[1]).isLessThan(1 << 18);
    }
}
