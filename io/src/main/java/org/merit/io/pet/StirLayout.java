package org.merit.io.pet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.interfile.InterfileHeader;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** Reads a sinogram's geometry from STIR's header, and refuses what Merit cannot model. */
final class StirLayout {
    private StirLayout() {}

    /** The segments are in their order on disk. */
    static SinogramLayout read(InterfileHeader header) {
        requireSinogram(header);
        requireModelled(header);
        int viewAxis = viewsOutsidePlanes(header) ? 3 : 2;
        StirScanner scanner = new StirScanner(header);
        int rings = scanner.integer(StirScanner.RINGS);
        int detectors = scanner.integer(StirScanner.DETECTORS);
        double radiusMm = 5 * scanner.number(StirScanner.DIAMETER) + 10 * scanner.number(StirScanner.DEPTH);
        double pitchMm = 10 * scanner.number(StirScanner.PITCH);
        int views = header.integer(size(viewAxis));
        double offsetDegrees =
                header.number("View offset (degrees)", 0) - StirScanner.extraTurnDegrees(detectors, views);
        int radialBins = header.integer(size(1));
        List<Segment> segments = segments(header, size(5 - viewAxis));
        TofBins tof = tof(header, scanner);
        return located(
                header,
                () -> new SinogramLayout(
                        rings, detectors, radiusMm, pitchMm, offsetDegrees, views, radialBins, segments, tof));
    }

    /** Whether a segment is stored view after view, rather than plane after plane. */
    static boolean viewsOutsidePlanes(InterfileHeader header) {
        return hasAxis(header, 3, "view");
    }

    /** STIR 6.3 refuses an even number, and later versions place such bins half a width from Merit's. */
    static void requireOddTof(int count, Path file) {
        if (count % 2 == 0) {
            throw new InputException("Merit exchanges only an odd number of TOF bins with STIR, and this is " + count
                            + ". Bin the times so that one bin is in the middle.")
                    .in(file);
        }
    }

    private static void requireSinogram(InterfileHeader header) {
        if (header.has("%SMS-MI version number")
                || header.has("%SMS-MI header name space")
                || header.has("%axial compression")) {
            throw header.fault(
                    "This is Siemens' dialect of Interfile, and Merit reads STIR's. Copy the sinogram with STIR's 'stir_math -s' first.");
        }
        if (header.has("number of projections")
                || InterfileHeader.keyOf(header.string("imaging modality", "")).matches("nm|nucmed")) {
            throw header.fault("This is SPECT data, and Merit reads PET sinograms.");
        }
        if (hasAxis(header, 1, "x")) {
            throw header.fault("This is an image. Name a sinogram's header, which usually ends in .hs.");
        }
        int dimensions = header.integer("number of dimensions");
        boolean middle = (hasAxis(header, 2, "axial coordinate") && hasAxis(header, 3, "view"))
                || (hasAxis(header, 2, "view") && hasAxis(header, 3, "axial coordinate"));
        boolean last = dimensions == 4
                ? header.integer(size(5), 1) == 1
                : dimensions == 5 && hasAxis(header, 5, "timing positions");
        if (!(hasAxis(header, 1, "tangential coordinate") && middle && hasAxis(header, 4, "segment") && last)) {
            throw header.fault(
                    "'number of dimensions' and the 'matrix axis label' lines must give: [1] tangential coordinate, [2] and [3] view"
                            + " and axial coordinate in either order, [4] segment, and with TOF [5] timing positions. Check that the header is whole.");
        }
    }

    private static void requireModelled(InterfileHeader header) {
        if (!header.has("applied corrections")) {
            throw header.fault(
                    "'applied corrections' is missing, which STIR takes to mean arc correction, and Merit cannot model that."
                            + " If the data have none, add the line 'applied corrections := {None}'.");
        }
        if (header.strings("applied corrections").stream()
                .anyMatch(name -> InterfileHeader.keyOf(name).startsWith("arccorrect"))) {
            throw header.fault(
                    "The sinogram has arc correction, which Merit cannot model. Use the data from before it.");
        }
        String geometry = header.string(
                "Scanner geometry (BlocksOnCylindrical/Cylindrical/Generic)",
                header.string("Scanner geometry", "Cylindrical"));
        if (!geometry.equalsIgnoreCase("Cylindrical")) {
            throw header.fault("The scanner geometry is '" + geometry
                    + "', and Merit models only 'Cylindrical'. Bin the data for a cylindrical scanner.");
        }
        if (header.integer("number of time frames", 1) > 1) {
            throw header.fault("It holds " + header.integer("number of time frames")
                    + " time frames. Save the one you want as a sinogram of its own.");
        }
    }

    private static List<Segment> segments(InterfileHeader header, String planesKey) {
        int count = header.integer(size(4));
        List<int[]> lists = new ArrayList<>();
        for (String key :
                List.of("minimum ring difference per segment", "maximum ring difference per segment", planesKey)) {
            int[] list = header.integers(key);
            if (list.length != count) {
                throw header.fault("'" + key + "' has " + list.length + " entries, but '" + size(4) + "' gives " + count
                        + " segments. Mend one of them.");
            }
            lists.add(list);
        }
        List<Segment> segments = located(
                header,
                () -> IntStream.range(0, count)
                        .mapToObj(n -> new Segment(lists.get(0)[n], lists.get(1)[n], lists.get(2)[n]))
                        .toList());
        List<Segment> sorted = segments.stream()
                .sorted(Comparator.comparingInt(Segment::minRingDifference))
                .toList();
        for (int n = 1; n < count; n++) {
            if (sorted.get(n).minRingDifference() <= sorted.get(n - 1).maxRingDifference()) {
                throw header.fault("Two segments hold ring difference "
                        + sorted.get(n).minRingDifference() + ". Mend the lists of ring differences.");
            }
        }
        return segments;
    }

    private static @Nullable TofBins tof(InterfileHeader header, StirScanner scanner) {
        int count = header.integer("number of dimensions") == 5 ? header.integer(size(5)) : 1;
        if (count == 1) {
            return null;
        }
        requireOddTof(count, header.file());
        int mashing = header.integer("TOF mashing factor", header.integer("%TOF mashing factor", 1));
        int unmashed = scanner.integer(StirScanner.TOF_BINS);
        if (mashing < 1 || unmashed / mashing != count) {
            throw header.fault("The data have " + count + " TOF bins, but the scanner has " + unmashed
                    + " and 'TOF mashing factor' is " + mashing + ". Mend one of them.");
        }
        double widthPs = mashing * scanner.number(StirScanner.TOF_WIDTH);
        double fwhmPs = scanner.number(StirScanner.TOF_FWHM);
        return located(header, () -> new TofBins(count, widthPs, fwhmPs));
    }

    private static boolean hasAxis(InterfileHeader header, int axis, String label) {
        return InterfileHeader.keyOf(header.string("matrix axis label [" + axis + "]", ""))
                .equals(InterfileHeader.keyOf(label));
    }

    private static String size(int axis) {
        return "matrix size [" + axis + "]";
    }

    private static <T> T located(InterfileHeader header, Supplier<T> maker) {
        try {
            return maker.get();
        } catch (InputException e) {
            throw e.in(header.file());
        }
    }
}
