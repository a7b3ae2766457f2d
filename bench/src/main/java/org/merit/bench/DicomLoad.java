package org.merit.bench;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.io.dicom.DicomFolder;

/** Loads the one DICOM series in a folder several times in a fresh JVM, from listing the folder to the last voxel. */
public final class DicomLoad {
    private DicomLoad() {}

    /**
     * The arguments are the folder, the number of loads and, if not all, the number of threads. Prints the clock when
     * the JVM was ready, the highest value, and the seconds of each load.
     */
    public static void main(String[] args) throws IOException {
        // This class is not in the launcher's archive, so linking its lambda counts as start-up.
        Consumer<String> warnings = System.err::println;
        long readyMs = System.currentTimeMillis();
        long[] nanos = new long[Integer.parseInt(args[1])];
        float[] values = {};
        for (int i = 0; i < nanos.length; i++) {
            long start = System.nanoTime();
            Workers workers = args.length > 2 ? new Workers(Integer.parseInt(args[2])) : Workers.all();
            values = load(Path.of(args[0]), workers, warnings).values();
            nanos[i] = System.nanoTime() - start;
        }
        float highest = Float.NEGATIVE_INFINITY;
        for (float value : values) {
            highest = Math.max(highest, value);
        }
        System.out.println(readyMs / 1e3 + " " + highest);
        Arrays.stream(nanos).forEach(time -> System.out.println(time / 1e9));
    }

    private static Volume load(Path folder, Workers workers, Consumer<String> warnings) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                files.add(entry);
            }
        }
        return DicomFolder.scan(files, workers, warnings).get(0).stack().read(0, null, workers);
    }
}
