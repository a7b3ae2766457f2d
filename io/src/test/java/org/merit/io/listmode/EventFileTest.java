package org.merit.io.listmode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.io.pet.ScanFiles;
import org.merit.pet.events.Words;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Scan;

class EventFileTest {
    private static final Path RESOURCES = SharedData.checkout().resolve("io/src/test/resources/org/merit/io");
    private static final Path FIXTURE = RESOURCES.resolve("listmode/version-1.events");

    /** Two time marks, a prompt of each label, a delayed in the last bin and another tag, spelt as the manual does. */
    private static final long[] WORDS = {
        0x8000_0000_0000_0000L,
        0x4000_0000_0000_0005L,
        0x5000_0000_0000_0006L,
        0x6000_0000_0000_0007L,
        0x8000_0000_0000_0001L,
        0x7000_0000_0000_0008L,
        979,
        0xc000_0000_0000_002aL
    };

    @TempDir
    Path folder;

    private static Scan acquisition() {
        Scan scan = ScanFiles.read(RESOURCES.resolve("pet/version-1.scan"), Workers.ONE);
        return Scan.withoutPrompts(
                scan.scanner(),
                scan.exposure(),
                scan.weightKg(),
                scan.isocentre(),
                scan.attenuation(),
                scan.outline(),
                scan.singles(),
                new CountSummary(0, 300.5, 100.25, 50.125));
    }

    private static long[] words(Path file) {
        LongStream.Builder all = LongStream.builder();
        ListFiles.open(file)
                .read((words, length) -> Arrays.stream(words, 0, length).forEach(all));
        return all.build().toArray();
    }

    private void assertRefused(byte[] bytes, String expected) throws IOException {
        Path file = Files.write(folder.resolve("bad"), bytes);
        assertThatThrownBy(() -> words(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(file.toString(), expected);
    }

    @Test
    void version1StillOpensAndIsWhatIsWritten() {
        assertThat(words(FIXTURE)).isEqualTo(WORDS);
        assertThat(Arrays.stream(WORDS)
                        .filter(word -> Words.kind(word) == Words.PROMPT)
                        .mapToObj(Words::label))
                .containsExactly(Words.Label.UNKNOWN, Words.Label.TRUE, Words.Label.SCATTERED, Words.Label.RANDOM);
        assertThat(((EventFile) ListFiles.open(FIXTURE)).acquisition())
                .usingRecursiveComparison()
                .isEqualTo(acquisition());
        EventFile.write(acquisition(), sink -> sink.accept(WORDS, WORDS.length), folder.resolve("again"));
        assertThat(folder.resolve("again")).hasSameBinaryContentAs(FIXTURE);
    }

    @Test
    void aCutOffAlteredOrNewerFileIsRefused() throws IOException {
        EventFile.write(acquisition(), sink -> sink.accept(WORDS, WORDS.length), folder.resolve("good"));
        byte[] whole = Files.readAllBytes(folder.resolve("good"));
        for (int length : new int[] {14, 100, whole.length - 24, whole.length - 8, whole.length - 3}) {
            assertRefused(Arrays.copyOf(whole, length), "cut off");
        }
        assertRefused(altered(whole, 12), "Update Merit");
        assertRefused(altered(whole, 200), "checksum");
        assertRefused(altered(whole, whole.length - 40), "checksum");
        assertRefused(altered(whole, whole.length - 32), "word 7 is out of range");
    }

    private static byte[] altered(byte[] whole, int at) {
        byte[] bytes = whole.clone();
        bytes[at]++;
        return bytes;
    }
}
