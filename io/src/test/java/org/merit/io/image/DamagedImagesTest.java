package org.merit.io.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Unit;

/** Damaged files end in an image or an {@link InputException} that names them. */
class DamagedImagesTest {
    private static final int MUTATIONS = Integer.getInteger("mutations", 250);
    private static final String NRRD = """
            NRRD0004
            type: short
            dimension: 4
            space: right-anterior-superior
            sizes: 2 4 3 2
            space directions: none (2,0,0) (0,3,0) (0,0,5)
            kinds: list domain domain domain
            endian: big
            encoding: raw
            space origin: (1,2,3)
            """;
    private static final String META = """
            NDims = 3
            DimSize = 4 3 2
            TransformMatrix = 1 0 0 0 1 0 0 0 1
            Offset = 1 2 3
            ElementSpacing = 2 3 5
            ElementType = MET_FLOAT
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.nii",
                "a.nii.gz",
                "a.nrrd",
                "raw.nrrd",
                "a.hv",
                "a.mha",
                "a.png",
                "LZW.tif",
                "PackBits.tif",
                "ZLib.tif",
                "a.zip"
            })
    void mutationsGiveAnImageOrAMessage(String name) throws IOException {
        byte[] sound = sample(name);
        Path file = Files.write(folder.resolve(name), sound);
        assertThat(read(file).frames()).isNotEmpty();
        UniformRandomProvider random = new Seed(7).random();
        int refused = 0;
        for (int trial = 0; trial < MUTATIONS; trial++) {
            Files.write(file, mutated(sound, random));
            try {
                read(file);
            } catch (InputException e) {
                assertThat(e).hasMessageContaining(name);
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(MUTATIONS / 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.nrrd", "raw.nrrd", "a.mha", "a.png", "LZW.tif", "a.zip"})
    void aFileCutAnywhereIsRefused(String name) throws IOException {
        byte[] sound = sample(name);
        for (int length = 0; length < sound.length; length += 3) {
            refused(Files.write(folder.resolve(name), Arrays.copyOf(sound, length)), name);
        }
    }

    @Test
    void aHeaderReachesNothingOutsideItsFolder() throws IOException {
        Path outside = Files.write(folder.resolve("private.raw"), new byte[96]);
        Path inner = Files.createDirectories(folder.resolve("inner/folder.raw")).getParent();
        for (String data : List.of("../private.raw", outside.toString(), "folder.raw")) {
            String why = data.equals("folder.raw") ? "not an ordinary file" : "outside";
            refused(Files.writeString(inner.resolve("a.nhdr"), NRRD + "data file: " + data), why);
            refused(Files.writeString(inner.resolve("a.mhd"), META + "ElementDataFile = " + data), why);
        }
    }

    @Test
    void absurdSizesAreRefusedBeforeRoomIsTaken() throws IOException {
        refused(Files.writeString(folder.resolve("a.nrrd"), NRRD.replace("2 4 3 2", "9000 1000 1000 1000")), "memory");
        refused(Files.writeString(folder.resolve("a.nrrd"), NRRD.replace("2 4 3 2", "1000000 1 1 1")), "time frames");
        refused(
                Files.writeString(
                        folder.resolve("a.mha"),
                        META.replace("4 3 2", "99999 99999 99999") + "ElementDataFile = LOCAL"),
                "voxels");
        refused(Files.writeString(folder.resolve("a.mha"), "x".repeat(5 << 20)), "4 MB");
        refused(
                Files.write(folder.resolve("a.zip"), Samples.zip(Map.of("d/".repeat(40) + "a.nii", new byte[1]))),
                "nested");
    }

    @Test
    void endlessEmptyGzipMembersAreRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new GZIPOutputStream(bytes).close();
        byte[] member = bytes.toByteArray();
        IntStream.range(0, 50_000).forEach(n -> bytes.writeBytes(member));
        refused(Files.write(folder.resolve("a.nii.gz"), bytes.toByteArray()), "damaged");
    }

    @Test
    void aChangedVoxelInAZipIsNoticed() throws IOException {
        Path zip = folder.resolve("a.zip");
        try (var entries = FileSystems.newFileSystem(zip, Map.of("create", true, "noCompression", true))) {
            Files.write(entries.getPath("a.mha"), sample("a.mha"));
        }
        byte[] bytes = Files.readAllBytes(zip);
        bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf("LOCAL") + 20]++;
        refused(Files.write(zip, bytes), "checksum");
    }

    @Test
    void aZipEntryFarLongerThanItsImageIsRefused() throws IOException {
        ByteBuffer zip = ByteBuffer.wrap(sample("a.zip")).order(ByteOrder.LITTLE_ENDIAN);
        int directory = zip.getInt(zip.limit() - 6);
        zip.putInt(directory + 24, 2_000_000_000);
        refused(Files.write(folder.resolve("a.zip"), zip.array()), "256 MB more");
    }

    @Test
    void tiffPagesInACircleAreRefused() throws IOException {
        ByteBuffer tiff = ByteBuffer.wrap(sample("LZW.tif"));
        int first = tiff.getInt(4);
        tiff.putInt(first + 2 + 12 * tiff.getShort(first), first);
        refused(Files.write(folder.resolve("a.tif"), tiff.array()), "circle");
    }

    private byte[] sample(String name) throws IOException {
        if (name.endsWith(".tif")) {
            return Samples.tiff(
                    name.replace(".tif", ""), name.startsWith("Z"), Samples.page(9, 7, 1), Samples.page(9, 7, 2));
        }
        return switch (name) {
            case "raw.nrrd" -> Samples.headed(NRRD + "\n", 96);
            case "a.mha" -> Samples.headed(META + "ElementDataFile = LOCAL\n", 96);
            case "a.png" -> Samples.png(Samples.page(9, 7, 1));
            case "a.zip" -> Samples.zip(Map.of("d/a.mha", sample("a.mha")));
            default -> {
                ImageFiles.write(Samples.ramp(Samples.GRID, Unit.SUV, 0), folder.resolve(name));
                yield Files.readAllBytes(folder.resolve(name));
            }
        };
    }

    private static byte[] mutated(byte[] sound, UniformRandomProvider random) {
        byte[] bytes = random.nextInt(8) == 0 ? Arrays.copyOf(sound, 1 + random.nextInt(sound.length)) : sound.clone();
        String likely = "\0\1\177\200\377 \n-.0199e(";
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            bytes[random.nextInt(bytes.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt() : likely.charAt(random.nextInt(likely.length())));
        }
        return bytes;
    }

    private static void refused(Path file, String words) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(InputException.class).hasMessageContaining(words);
    }

    private static LoadedImage read(Path file) {
        return Images.read(file, ImageOptions.NONE, Workers.ONE);
    }
}
