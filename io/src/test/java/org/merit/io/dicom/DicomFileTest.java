package org.merit.io.dicom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.SuvKind;
import org.merit.io.Archives;

class DicomFileTest {
    @TempDir
    Path folder;

    @Test
    void readsAnUnknownSequenceAsImplicit() {
        Dataset read = read(hex("08006000 4353 0200 5054" + "54001600 554E0000 FFFFFFFF FEFF00E0 FFFFFFFF"
                        + "18007410 04000000 33653820 FEFF0DE0 00000000 FEFFDDE0 00000000"
                        + "54000110 4353 0400 42514D4C"))
                .dataset();
        assertEquals(
                3e8, read.first(Tag.RADIOPHARMACEUTICAL_INFORMATION_SEQUENCE).number(Tag.RADIONUCLIDE_TOTAL_DOSE, 0));
        assertEquals("BQML", read.text(Tag.UNITS));
    }

    @ParameterizedTest
    @CsvSource({
        "ISO_IR 100, 4DFC6C6C6572, Müller",
        "ISO_IR 192, 4DC3BC6C6C6572, Müller",
        "ISO_IR 144, BFCDC2, ПЭТ",
        "\\ISO 2022 IR 87, 1B24423B3345441B2842, 山田",
        "\\ISO 2022 IR 149, 1B242943C8AB, 홍",
        "GB18030, CDF5, 王"
    })
    void decodesCharacterSets(String set, String bytes, String text) {
        DatasetBuilder file =
                new DatasetBuilder().put(Tag.SPECIFIC_CHARACTER_SET, set).put(Tag.SERIES_DESCRIPTION, hex(bytes));
        assertEquals(text, read(file.encodeFile()).dataset().text(Tag.SERIES_DESCRIPTION));
    }

    @ParameterizedTest
    @CsvSource({"1, 16, 15, -2047", "0, 16, 15, 63489", "1, 12, 11, -2047", "0, 12, 11, 2049", "0, 12, 15, 3968"})
    void respectsTheSignAndTheStoredBits(int signed, int stored, int highBit, float expected) {
        DatasetBuilder file = new Pet(folder)
                .slice(0)
                .put(Tag.PIXEL_REPRESENTATION, signed)
                .put(Tag.BITS_STORED, stored)
                .put(Tag.HIGH_BIT, highBit)
                .put(Tag.PIXEL_DATA, Pet.frames(0xF801));
        assertEquals(expected, read(file.encodeFile()).pixels().frame(0)[0]);
    }

    @ParameterizedTest
    @CsvSource({
        "50, lossy JPEG, dcmdjpeg",
        "80, JPEG-LS, dcmdjpls",
        "90, JPEG 2000, gdcmconv",
        "999, unknown, uncompressed"
    })
    void namesACompressionThatIsNotRead(String process, String name, String mend) {
        DatasetBuilder file = new Pet(folder).slice(0).put(Tag.TRANSFER_SYNTAX_UID, "1.2.840.10008.1.2.4." + process);
        assertThatThrownBy(() -> read(file.encode()).pixels()).hasMessageContainingAll(name, mend);
    }

    @Test
    void refusesAbsurdLengthsNestingAndCounts() {
        String start = "08006000 02000000 5054";
        assertRefused(hex(start + "09001010 F0FFFFFF 0000"), "past the limit");
        assertRefused(hex(start + "09001010 00000001 0000"), "cut off");
        assertRefused(hex(start + "09001010 FFFFFFFF FEFF00E0 FFFFFFFF".repeat(5000)), "nested");
        assertRefused(hex(start + "09001010 00000000".repeat(70_000)), "attributes");
        assertRefused(
                new Pet(folder)
                        .slice(0)
                        .put(Tag.ROWS, 65_535)
                        .put(Tag.COLUMNS, 65_535)
                        .encodeFile(),
                "65535 x 65535");
    }

    @Test
    void refusesADeflateBomb() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(hex("4449434D"));
        file.write(new DatasetBuilder()
                .put(Tag.TRANSFER_SYNTAX_UID, "1.2.840.10008.1.2.1.99")
                .encode());
        Deflater deflater = new Deflater(1, true);
        try (OutputStream out = new DeflaterOutputStream(file, deflater)) {
            out.write(hex("09001010 4F420000 00000070"));
            out.write(new byte[1 << 22]);
        }
        deflater.end();
        assertRefused(file.toByteArray(), "past the limit");
    }

    @ParameterizedTest
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ValueSource(
            strings = {
                "implicit-le",
                "explicit-be",
                "deflated",
                "rle",
                "jpeg-lossless-sv1",
                "no-preamble",
                "multiframe.dcm"
            })
    void aMutatedFileGivesAResultOrAnInputException(String encoding) {
        byte[] sound = Archives.read(
                SharedData.path("reference/images/dicom/pet-encodings.zip").resolve(encoding), path -> {
                    try {
                        return Files.readAllBytes(Pet.list(path).get(0));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
        int header = Math.min(sound.length, read(sound).place().offset() + 200);
        Random random = new Random(encoding.hashCode());
        Set<Boolean> outcomes = new HashSet<>();
        for (int round = 0; round < Integer.getInteger("merit.mutations", 150); round++) {
            byte[] bytes = Arrays.copyOf(sound, round % 10 == 0 ? 1 + random.nextInt(sound.length) : sound.length);
            for (int change = random.nextInt(6); change >= 0; change--) {
                int[] values = {0, 255, 128, '0' + random.nextInt(10), random.nextInt(256)};
                int span = Math.min(bytes.length, header);
                int at = round % 4 == 0
                        ? random.nextInt(bytes.length)
                        : span - 1 - random.nextInt(round % 4 == 1 ? Math.min(span, 200) : span);
                bytes[at] = (byte) values[random.nextInt(values.length)];
            }
            outcomes.add(loads(Pet.write(folder.resolve("mutated"), bytes)));
        }
        assertThat(outcomes).contains(false);
        assertTrue(loads(Pet.write(folder.resolve("mutated"), sound)));
    }

    private static boolean loads(Path file) {
        try {
            for (DicomSeries series : DicomFolder.scan(List.of(file), Workers.ONE, warning -> {})) {
                DicomStack stack = series.stack();
                assertThat(stack.read(null, Workers.ONE)).hasSameSizeAs(stack.times());
                assertThat(stack.suv(SuvKind.LEAN_JAMES, SuvOverrides.NONE).factor(0))
                        .isPositive()
                        .isFinite();
            }
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    private void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> read(bytes).pixels())
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("file.dcm", cause);
    }

    private DicomFile read(byte[] bytes) {
        return DicomFile.read(Pet.write(folder.resolve("file.dcm"), bytes));
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }
}
