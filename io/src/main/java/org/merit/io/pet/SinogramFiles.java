package org.merit.io.pet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;
import org.merit.io.interfile.InterfileHeader;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/** Writes sinograms in STIR's Interfile: a header {@code x.hs}, and little-endian float32 in {@code x.s}. */
public final class SinogramFiles {
    private static final String STORAGE = """
            name of data file := %s
            imagedata byte order := LITTLEENDIAN
            !number format := float
            !number of bytes per pixel := 4
            """;

    /** The keys, as they are compared, that say how a template's own numbers are stored. */
    private static final Pattern STORAGE_KEYS = Pattern.compile(
            "nameofdatafile|imagedatabyteorder|numberformat|numberofbytesperpixel|quantificationunits|(dataoffsetinbytes|imagescalingfactor).*");

    private SinogramFiles() {}

    /** Whether a name is that of a sinogram's header. */
    public static boolean isHeaderName(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".hs");
    }

    /** Refuses, before long work, a sinogram that could not be written, or that would replace an input. */
    public static void checkTarget(Path file, SinogramLayout layout, List<Path> inputs) {
        if (!isHeaderName(file)) {
            throw new InputException("A sinogram's name must end in .hs.").in(file);
        }
        StirLayout.requireOddTof(layout.tofBins(), file);
        Path data = InterfileHeader.dataFileFor(file);
        OutputFiles.checkFile(file, inputs);
        OutputFiles.checkFile(data, inputs);
        OutputFiles.checkRoom(data, layout.bins() * Float.BYTES);
    }

    /** Writes a sinogram that has the template's layout, with the template's header and order on disk. */
    public static void write(
            Sinogram sinogram, SinogramHeader template, Path file, Workers workers, Progress progress) {
        if (!sinogram.layout().equals(template.layout())) {
            throw new IllegalArgumentException("The sinogram does not have its template's layout");
        }
        String header = template.text()
                .lines()
                .filter(line -> !line.startsWith(SinogramHeader.SUV_NOTE))
                .collect(Collectors.joining("\n"));
        write(sinogram, template.order(template.layout()), header, file, workers, progress);
    }

    /** Writes a sinogram of a scan, view after view within each segment. STIR's default voxel is then the scanner's. */
    public static void write(Sinogram sinogram, Scanner scanner, Path file, Workers workers, Progress progress) {
        SinogramLayout layout = sinogram.layout();
        DiskOrder order = new DiskOrder(
                layout,
                layout.segments(),
                true,
                IntStream.range(0, layout.tofBins()).toArray());
        write(sinogram, order, StirHeaderText.of(scanner, layout.hasTof()), file, workers, progress);
    }

    private static void write(
            Sinogram sinogram, DiskOrder order, String header, Path file, Workers workers, Progress progress) {
        checkTarget(file, sinogram.layout(), List.of());
        Path data = InterfileHeader.dataFileFor(file);
        int views = sinogram.layout().views();
        AtomicInteger done = new AtomicInteger();
        Queue<float[][]> spare = new ConcurrentLinkedQueue<>();
        OutputFiles.writePlaced(
                data,
                channel -> sinogram.viewWorkers(workers).forEach(views, view -> {
                    float[][] values = Objects.requireNonNullElseGet(spare.poll(), sinogram::newView);
                    sinogram.read(view, values);
                    writeView(view, values, order, channel, data);
                    spare.add(values);
                    progress.update("Writing " + data.getFileName(), done.incrementAndGet() / (double) views);
                }));
        OutputFiles.writeText(file, naming(header, data));
    }

    private static void writeView(int view, float[][] values, DiskOrder order, FileChannel channel, Path data) {
        ByteBuffer buffer = ByteBuffer.allocate(values[0].length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        order.forEachRun(view, (first, tofBin, start, length) -> {
            buffer.clear().limit(length * Float.BYTES).asFloatBuffer().put(values[tofBin], start, length);
            try {
                while (buffer.hasRemaining()) {
                    channel.write(buffer, first * Float.BYTES + buffer.position());
                }
            } catch (IOException e) {
                throw FileFaults.writing(data, e);
            }
        });
    }

    private static String naming(String header, Path data) {
        return header.lines()
                .filter(line ->
                        !STORAGE_KEYS.matcher(InterfileHeader.keyOf(line)).matches())
                .map(line -> InterfileHeader.keyOf(line).equals("numberofdimensions")
                        ? STORAGE.formatted(data.getFileName()) + line
                        : line)
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
