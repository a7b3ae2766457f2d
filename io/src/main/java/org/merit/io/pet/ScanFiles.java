package org.merit.io.pet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.beds.BedScans;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Merit's own scans. A scan is a zip of {@code scan.json}, {@code attenuation.f32} and a {@code prompts/VIEW.bin} for
 * each view, which holds a {@link PromptView}'s starts and then its entries. Numbers are little-endian. Nothing is
 * deflated, so loading is a copy, and the same scan always gives the same bytes. A scan of several beds has those entries in
 * {@code bed-1/}, {@code bed-2/} and so on, after a {@code scan.json} that gives their number.
 */
public final class ScanFiles {
    private static final String RECORD = "scan.json";
    private static final String ATTENUATION = "attenuation.f32";
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final int ZIP_MAGIC = 0x504b0304;
    private static final int FIRST_NAME_AT = 30;

    private ScanFiles() {}

    /** Whether a file starts as a scan does. Its name does not matter. */
    public static boolean isScan(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(Integer.BYTES), Integer.BYTES))
                            .getInt()
                    == ZIP_MAGIC;
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** Whether a path is a scan rather than some other zip, file or folder: a scan's first entry is its record. */
    public static boolean holdsScan(Path path) {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(path)) {
            String start = new String(in.readNBytes(FIRST_NAME_AT + RECORD.length()), StandardCharsets.ISO_8859_1);
            return start.startsWith("PK") && start.startsWith(RECORD, FIRST_NAME_AT);
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    /** Refuses, before long work, a scan that could not be written, would replace an input or what is no scan, or is named as an image. */
    public static void checkTarget(Path file, List<Path> inputs) {
        OutputFiles.checkFile(file, inputs);
        if (String.valueOf(file.getFileName()).matches("(?i).*\\.(nii|nii\\.gz|hv|s|l|events)")) {
            throw new InputException(
                            "That ending belongs to another kind of file. End a scan's name in .scan, or in .hs for STIR.")
                    .in(file);
        }
        if (file.toFile().length() > 0 && !isScan(file)) {
            throw new InputException("This file is not a scan, and would be replaced. Choose another name.").in(file);
        }
    }

    public static void write(Scan scan, Path file) {
        write(BedScans.of(scan), file);
    }

    public static void write(BedScans scans, Path file) {
        OutputFiles.write(file, out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                int beds = scans.beds().size();
                if (scans.isSeveral()) {
                    store(zip, RECORD, BedsRecord.json(beds).getBytes(StandardCharsets.UTF_8));
                }
                for (int bed = 0; bed < beds; bed++) {
                    store(
                            zip,
                            scans.isSeveral() ? folder(bed) : "",
                            scans.beds().get(bed));
                }
            }
        });
    }

    private static void store(ZipOutputStream zip, String folder, Scan scan) throws IOException {
        store(zip, folder + RECORD, ScanRecord.json(scan).getBytes(StandardCharsets.UTF_8));
        ByteBuffer attenuation = buffer(scan.attenuation().grid().voxels(), 0);
        attenuation.asFloatBuffer().put(scan.attenuation().values());
        store(zip, folder + ATTENUATION, attenuation.array());
        for (int view = 0; view < scan.prompts().size(); view++) {
            PromptView prompts = scan.prompts().get(view);
            ByteBuffer bytes = buffer(prompts.starts().length, prompts.entries().length);
            bytes.asIntBuffer().put(prompts.starts());
            bytes.position(prompts.starts().length * Integer.BYTES)
                    .asCharBuffer()
                    .put(prompts.entries());
            store(zip, folder + viewName(view), bytes.array());
        }
    }

    /** Reads a scan of one bed position, and refuses one of several. */
    public static Scan read(Path file, Workers workers) {
        return readBeds(file, workers).only(file + ": this use of a scan");
    }

    /** Reads a scan of any number of beds, and checks every part against its checksum and the scanner. */
    public static BedScans readBeds(Path file, Workers workers) {
        if (!isScan(file)) {
            throw new InputException("This is not a scan. Name a file that 'merit simulate' wrote.").in(file);
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            YamlValue first = document(zip, RECORD);
            OptionalInt beds = BedsRecord.beds(first);
            return beds.isEmpty()
                    ? BedScans.of(bed(zip, "", first, workers))
                    : new BedScans(IntStream.range(0, beds.getAsInt())
                            .mapToObj(bed -> bed(zip, folder(bed), document(zip, folder(bed) + RECORD), workers))
                            .toList());
        } catch (ZipException e) {
            throw new InputException(
                    file + ": the scan is cut off or damaged (" + e.getMessage() + "). Copy or simulate it again.", e);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    private static Scan bed(ZipFile zip, String folder, YamlValue document, Workers workers) {
        ScanRecord record = new ScanRecord(document);
        Scanner scanner = record.scanner();
        List<PromptView> prompts =
                workers.map(scanner.layout().views(), view -> view(zip, folder + viewName(view), scanner.layout()));
        Scan scan =
                record.scan(scanner, attenuation(load(zip, folder + ATTENUATION), record.attenuationGrid()), prompts);
        if (workers.map(prompts.size(), view -> prompts.get(view).checkedTotal(scanner.layout())).stream()
                        .mapToLong(Long::longValue)
                        .sum()
                != scan.counts().prompts()) {
            throw damaged("its prompts do not add up to their recorded number");
        }
        return scan;
    }

    private static YamlValue document(ZipFile zip, String name) {
        return Yaml.parse(new String(load(zip, name).array(), StandardCharsets.UTF_8), name);
    }

    private static String folder(int bed) {
        return "bed-" + (bed + 1) + "/";
    }

    static Volume attenuation(ByteBuffer bytes, Grid grid) {
        if (bytes.remaining() != (long) grid.voxels() * Float.BYTES) {
            throw damaged(ATTENUATION + " does not fill " + grid.describe());
        }
        Volume attenuation = Volume.zeros(grid, Unit.PER_CM);
        bytes.asFloatBuffer().get(attenuation.values());
        if (!Double.isFinite(attenuation.sum())) {
            throw damaged(ATTENUATION + " holds values that are not finite");
        }
        return attenuation;
    }

    private static PromptView view(ZipFile zip, String name, SinogramLayout layout) {
        ByteBuffer bytes = load(zip, name);
        int[] starts = new int[layout.radialBins() + 1];
        if (bytes.limit() < starts.length * Integer.BYTES) {
            throw damaged(name + " is too short");
        }
        bytes.asIntBuffer().get(starts);
        char[] entries = new char[bytes.position(starts.length * Integer.BYTES).remaining() / Character.BYTES];
        bytes.asCharBuffer().get(entries);
        return new PromptView(starts, entries);
    }

    private static ByteBuffer load(ZipFile zip, String name) {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new InputException(
                    "This is not a whole scan: it has no " + name + ". Name a file that 'merit simulate' wrote.");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            if (entry.getSize()
                    > Math.min(Integer.MAX_VALUE - 8, Runtime.getRuntime().maxMemory() / 4)) {
                throw new InputException("Its " + name + " of " + entry.getSize()
                        + " bytes does not fit in memory. Give Java more memory.");
            }
            byte[] bytes = new byte[(int) entry.getSize()];
            if (in.readNBytes(bytes, 0, bytes.length) < bytes.length || checksum(bytes) != entry.getCrc()) {
                throw damaged(name + " does not match its checksum");
            }
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw damaged(name + " cannot be read: " + e.getMessage());
        }
    }

    private static void store(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setTimeLocal(FIXED_TIME);
        entry.setSize(bytes.length);
        entry.setCrc(checksum(bytes));
        zip.putNextEntry(entry);
        zip.write(bytes);
    }

    private static ByteBuffer buffer(int words, int halfWords) {
        return ByteBuffer.allocate(Math.toIntExact(4L * words + 2L * halfWords)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static long checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return crc.getValue();
    }

    private static String viewName(int view) {
        return "prompts/" + view + ".bin";
    }

    static InputException damaged(String why) {
        return new InputException("The scan is damaged: " + why + ". Copy or simulate it again.");
    }
}
