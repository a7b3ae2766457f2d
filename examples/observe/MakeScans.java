import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/**
 * Makes slices like those of a low-contrast CT phantom, for {@code merit observe}: 60 scans at each of three doses, each
 * with two 8 mm discs and two empty places. Run it as {@code java MakeScans.java FOLDER}.
 */
public final class MakeScans {
    private static final int SIDE = 96;
    private static final int[][] PLACES_MM = {{24, 24}, {72, 24}, {24, 72}, {72, 72}};

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "scans"));
        Random random = new Random(1);
        StringBuilder table = new StringBuilder("method,case,patient,image,truth,x_mm,y_mm,true_value\n");
        for (int scan = 1; scan <= 60; scan++) {
            double[] contrasts = {10 + 2 * random.nextGaussian(), 0, 0, 10 + 2 * random.nextGaussian()};
            for (int mas : new int[] {25, 50, 100}) {
                String name = "scan" + scan + "-" + mas + "mAs.nrrd";
                write(folder.resolve(name), slice(contrasts, 200 / Math.sqrt(mas), random));
                for (int p = 0; p < PLACES_MM.length; p++) {
                    table.append(String.format(
                            Locale.ROOT,
                            "%dmAs,scan%d-%d,scan%d,%s,%d,%d,%d,%s\n",
                            mas, scan, p + 1, scan, name, contrasts[p] == 0 ? 0 : 1, PLACES_MM[p][0], PLACES_MM[p][1],
                            contrasts[p] == 0 ? "" : String.format(Locale.ROOT, "%.2f", contrasts[p])));
                }
            }
        }
        Files.writeString(folder.resolve("cases.csv"), table);
    }

    /** Discs on a background of 40 HU, in white noise, with pixels of 1 mm. */
    private static ByteBuffer slice(double[] contrasts, double noiseSd, Random random) {
        ByteBuffer pixels = ByteBuffer.allocate(4 * SIDE * SIDE);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double value = 40 + noiseSd * random.nextGaussian();
                for (int p = 0; p < PLACES_MM.length; p++) {
                    double beyondEdgeMm = Math.hypot(x - PLACES_MM[p][0], y - PLACES_MM[p][1]) - 4;
                    value += contrasts[p] * Math.max(0, Math.min(1, 0.5 - beyondEdgeMm));
                }
                pixels.putFloat((float) value);
            }
        }
        return pixels;
    }

    private static void write(Path file, ByteBuffer pixels) throws IOException {
        String header = """
                NRRD0004
                type: float
                dimension: 3
                sizes: %d %d 1
                space: left-posterior-superior
                space directions: (1,0,0) (0,1,0) (0,0,1)
                space origin: (0,0,0)
                endian: big
                encoding: raw

                """.formatted(SIDE, SIDE);
        try (var out = Files.newOutputStream(file)) {
            out.write(header.getBytes(StandardCharsets.US_ASCII));
            out.write(pixels.array());
        }
    }
}
