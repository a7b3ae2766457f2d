package org.merit.io.pet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.io.interfile.InterfileData;
import org.merit.io.interfile.InterfileHeader;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** The header of a sinogram in STIR's Interfile. As a template it needs no data file. */
public final class SinogramHeader {
    /** A comment by which exported corrections say for which voxel size they give SUV. */
    static final String SUV_NOTE = "; merit-1 suv_voxel_mm=";

    private static final Pattern SUV_VOXEL = Pattern.compile(SUV_NOTE + "(\\d{1,3}(\\.\\d+)?)");

    private final InterfileHeader header;
    private final SinogramLayout layout;
    private final int[] tofBinAt;

    SinogramHeader(InterfileHeader header) {
        this.header = header;
        layout = StirLayout.read(header);
        int count = layout.tofBins();
        int[] rising = IntStream.range(0, count).toArray();
        tofBinAt = header.has("TOF bin order")
                ? Arrays.stream(header.integers("TOF bin order"))
                        .map(bin -> bin + count / 2)
                        .toArray()
                : rising;
        if (!Arrays.equals(Arrays.stream(tofBinAt).sorted().toArray(), rising)) {
            throw header.fault(
                    "'TOF bin order' must list each bin from " + -(count / 2) + " to " + (count - 1) / 2 + " once.");
        }
    }

    public static SinogramHeader read(Path file) {
        if (String.valueOf(file.getFileName()).matches("(?i).*\\.s(\\.gz)?")) {
            throw new InputException("This is a sinogram's data. Name its header, which ends in .hs.").in(file);
        }
        return new SinogramHeader(InterfileHeader.read(file));
    }

    /** The geometry, with the segments in their order on disk. */
    public SinogramLayout layout() {
        return layout;
    }

    /** The header's file, and the data file if there is one. */
    public List<Path> files() {
        return header.has("name of data file") && Files.exists(header.dataFile())
                ? List.of(header.file(), header.dataFile())
                : List.of(header.file());
    }

    /** The grid that STIR chooses: voxels of the default bin size over all the lines, and slices half a ring apart. */
    public Grid defaultGrid() {
        double binMm = 10 * new StirScanner(header).find(StirScanner.BIN_SIZE).orElse(0);
        double voxelMm = binMm > 0 ? binMm : layout.radiusMm() * Math.sin(Math.PI / layout.detectorsPerRing());
        double size = 2 * Math.ceil(-layout.offsetMm(0) / voxelMm) + 1;
        if (size > 1025) {
            throw header.fault("Its default bin size of " + Numbers.plain(voxelMm) + " mm gives an image "
                    + Numbers.plain(size) + " voxels across, and the most is 1025. Give the grid with --like.");
        }
        return layout.imageGrid((int) size, voxelMm);
    }

    /** For corrections that Merit exported, the x voxel size at which they give an image in SUV. */
    public OptionalDouble suvVoxelMm() {
        return SUV_VOXEL
                .matcher(header.text())
                .results()
                .mapToDouble(note -> Double.parseDouble(note.group(1)))
                .filter(mm -> mm > 0)
                .findFirst();
    }

    /** Opens the data. */
    public InterfileSinogram open() {
        return open(layout, 1);
    }

    /**
     * Opens data that go with other data, in the order of the others' segments, and multiplied by a factor. They may
     * lack the others' TOF bins.
     *
     * @throws InputException if the geometries differ by more than a header's rounding
     */
    public InterfileSinogram open(SinogramLayout other, double factor) {
        SinogramLayout wanted = layout.hasTof() ? other : other.withoutTof();
        if (!layout.describe().equals(wanted.describe())) {
            throw header.fault("It has " + layout.describe() + ", but the prompts have " + other.describe()
                    + ". Check that they belong together.");
        }
        if (!Set.copyOf(layout.segments()).equals(Set.copyOf(wanted.segments()))) {
            throw header.fault(
                    "Its segments' ring differences or sizes are not those of the prompts. Check that they belong together.");
        }
        Map<String, Double> theirs = figures(wanted);
        figures(layout).forEach((name, value) -> {
            double expected = Objects.requireNonNull(theirs.get(name));
            if (Math.abs(value - expected) > 1e-4 * (1 + Math.abs(expected))) {
                throw header.fault("Its " + name + " is " + Numbers.plain(value) + ", but that of the prompts is "
                        + Numbers.plain(expected) + ". Check that they belong together.");
            }
        });
        return new InterfileSinogram(wanted, order(wanted), InterfileData.open(header, layout.bins()), (float) factor);
    }

    DiskOrder order(SinogramLayout shown) {
        return new DiskOrder(shown, layout.segments(), StirLayout.viewsOutsidePlanes(header), tofBinAt);
    }

    String text() {
        return header.text();
    }

    private static Map<String, Double> figures(SinogramLayout layout) {
        TofBins tof = layout.tof();
        return new TreeMap<>(Map.of(
                "number of rings",
                (double) layout.rings(),
                "number of detectors",
                (double) layout.detectorsPerRing(),
                "ring radius in mm",
                layout.radiusMm(),
                "ring pitch in mm",
                layout.ringPitchMm(),
                "view offset in degrees",
                layout.viewOffsetDegrees(),
                "TOF bin width in ps",
                tof == null ? 0 : tof.widthPs(),
                "timing resolution in ps",
                tof == null ? 0 : tof.fwhmPs()));
    }
}
