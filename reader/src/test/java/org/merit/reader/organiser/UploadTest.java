package org.merit.reader.organiser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;

class UploadTest {
    private static final UploadLimits LIMITS = new UploadLimits(2000, 3, 0);
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2020-01-01T00:00:00Z"), ZoneOffset.UTC);

    @TempDir
    Path data;

    private Uploads uploads;
    private Upload upload;

    @BeforeEach
    void begin() {
        uploads = new Uploads(data.resolve("uploads"), LIMITS, CLOCK);
        upload = uploads.get(Uploads.newId());
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "a/../../x", "..\\x", "/x", ".", "a\0b", "../files2/x"})
    void aNameThatLeadsOutIsRefusedAloneOrInAZip(String name) throws IOException {
        assertThatThrownBy(() -> upload.add(name, bytes(1))).isInstanceOf(InputException.class);
        byte[] zip = zip(1, "fine", name);
        assertThatThrownBy(() -> upload.add("a.zip", new ByteArrayInputStream(zip)))
                .hasMessageContaining("Rename");
        assertThat(onDisk()).isEmpty();
    }

    @Test
    void aZipIsUnpackedWithoutItsLitter() throws IOException {
        upload.add("A.ZIP", new ByteArrayInputStream(zip(10, "s\\Cases.CSV", "s/1.nii", "__MACOSX/s/._1.nii")));
        assertThat(upload.contents().summary()).isEqualTo("2 files on the server, 20 bytes, with s/Cases.CSV.");
        assertThat(onDisk()).containsExactlyInAnyOrder("Cases.CSV", "1.nii");
    }

    @Test
    void limitsHoldAndAFailedReplacementKeepsTheOldFile() throws IOException {
        upload.add("a", bytes(1500));
        upload.add("a", bytes(1999));
        upload.add("b", bytes(1));
        assertThatThrownBy(() -> upload.add("b", bytes(2))).hasMessageContaining("2 kB");
        assertThat(upload.files().resolve("b")).hasSize(1);
        upload.add("c", bytes(0));
        assertThatThrownBy(() -> upload.add("d", bytes(0))).hasMessageContaining("3 files");
        assertThat(onDisk()).containsExactlyInAnyOrder("a", "b", "c");
    }

    @Test
    void aZipThatSwellsIsRefusedWhateverItClaims() throws IOException {
        byte[] zip = zip(100_000, "a");
        assertThatThrownBy(() -> upload.add("a.zip", new ByteArrayInputStream(zip)))
                .hasMessageContaining("2 kB");
        // The directory's one entry, of 47 bytes, comes before the closing 22, and has the unpacked size at 24.
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(zip.length - 22 - 47 + 24, 5);
        assertThatThrownBy(() -> upload.add("a.zip", new ByteArrayInputStream(zip)))
                .isInstanceOf(InputException.class);
        assertThatThrownBy(() -> upload.add("a.zip", bytes(50))).hasMessageContaining("cannot be unpacked");
        assertThat(onDisk()).isEmpty();
    }

    @Test
    void roomIsLeftForAnswers() {
        Upload cramped = new Upload("a", data, new UploadLimits(100, 1, Long.MAX_VALUE), CLOCK.instant());
        assertThatThrownBy(() -> cramped.add("a", bytes(1))).hasMessageContaining("disk is nearly full");
    }

    @Test
    void forgottenFilesGoAfterAWhileOrWithTheNextStart() throws IOException {
        upload.add("old", bytes(1));
        uploads.get(Uploads.newId()).add("new", bytes(1));
        upload.touch(CLOCK.instant().minus(Uploads.KEPT).minusSeconds(1));
        uploads.removeStale();
        assertThat(onDisk()).containsExactly("new");
        assertThat(new Uploads(data.resolve("uploads"), LIMITS, CLOCK).withFiles())
                .isEmpty();
        assertThat(onDisk()).isEmpty();
    }

    private List<String> onDisk() throws IOException {
        try (Stream<Path> all = Files.walk(data)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> file.getFileName().toString())
                    .toList();
        }
    }

    private static InputStream bytes(int count) {
        return new ByteArrayInputStream(new byte[count]);
    }

    private static byte[] zip(int size, String... names) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(new byte[size]);
            }
        }
        return packed.toByteArray();
    }
}
