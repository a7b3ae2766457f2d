package org.merit.io.mask;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.io.dicom.Dataset;
import org.merit.io.dicom.Tag;
import org.merit.io.image.LoadedImage;

/** The regions of an RTSTRUCT. Names are joined to contours by ROI number. */
final class StructureSet {
    static final int MAX_POINTS = 4_000_000;
    static final double MAX_COORDINATE_MM = 100_000;

    static final Tag ROIS = new Tag(0x3006_0020, "SQ", "StructureSetROISequence");
    static final Tag ROI_NUMBER = new Tag(0x3006_0022, "IS", "ROINumber");
    static final Tag ROI_FRAME = new Tag(0x3006_0024, "UI", "ReferencedFrameOfReferenceUID");
    static final Tag ROI_NAME = new Tag(0x3006_0026, "LO", "ROIName");
    static final Tag ROI_CONTOURS = new Tag(0x3006_0039, "SQ", "ROIContourSequence");
    static final Tag CONTOURS = new Tag(0x3006_0040, "SQ", "ContourSequence");
    static final Tag CONTOUR_TYPE = new Tag(0x3006_0042, "CS", "ContourGeometricType");
    static final Tag POINT_COUNT = new Tag(0x3006_0046, "IS", "NumberOfContourPoints");
    static final Tag CONTOUR_DATA = new Tag(0x3006_0050, "DS", "ContourData");
    static final Tag REFERENCED_ROI = new Tag(0x3006_0084, "IS", "ReferencedROINumber");

    private StructureSet() {}

    static List<Region> regions(Dataset file, LoadedImage image, Meeting meeting) {
        List<Dataset> rois = file.items(ROIS);
        Region.requireCount(rois.size());
        if (!file.has(ROI_CONTOURS)) {
            throw file.fault(ROI_CONTOURS, "is missing. The file has no contours or is cut off: export it again.");
        }
        Map<Integer, List<Dataset>> drawn =
                file.items(ROI_CONTOURS).stream().collect(Collectors.groupingBy(item -> item.integer(REFERENCED_ROI)));
        ContourFill fill = new ContourFill(meeting);
        Set<Integer> numbers = new HashSet<>();
        List<Region> regions = new ArrayList<>();
        for (Dataset roi : rois) {
            int number = roi.integer(ROI_NUMBER);
            if (!numbers.add(number)) {
                throw file.fault(ROI_NUMBER, number + " is used twice. Export the file again.");
            }
            String name = roi.text(ROI_NAME).isEmpty() ? String.valueOf(number) : roi.text(ROI_NAME);
            regions.add(new Region(number, name, () -> {
                List<double[]> polygons = polygons(drawn.getOrDefault(number, List.of()), name, meeting);
                if (polygons.isEmpty()) {
                    return null;
                }
                Masks.requireSameFrame(roi.text(ROI_FRAME), image);
                return fill.draw(name, polygons);
            }));
        }
        return regions;
    }

    /** The closed contours, each as x, y, z, x, y, z and so on. */
    private static List<double[]> polygons(List<Dataset> items, String name, Meeting meeting) {
        List<double[]> polygons = new ArrayList<>();
        int skipped = 0;
        int points = 0;
        for (Dataset item : items) {
            for (Dataset contour : item.items(CONTOURS)) {
                double[] data = points(contour);
                points += data.length / 3;
                if (points > MAX_POINTS) {
                    throw new InputException("The region " + name + " has more than " + MAX_POINTS
                            + " contour points, which is the limit. Export it with fewer, or as a label image.");
                }
                if (data.length >= 9
                        && contour.text(CONTOUR_TYPE).toUpperCase(Locale.ROOT).startsWith("CLOSED")) {
                    polygons.add(data);
                } else {
                    skipped++;
                }
            }
        }
        if (skipped > 0) {
            meeting.warn(
                    "Points and open contours enclose nothing, and were skipped: " + skipped + " in " + name + ".");
        }
        return withoutRepeats(polygons, name, meeting);
    }

    /** By the even-odd rule a contour and its copy would cancel, and leave their slice empty. */
    private static List<double[]> withoutRepeats(List<double[]> polygons, String name, Meeting meeting) {
        List<double[]> once = polygons.stream()
                .map(DoubleBuffer::wrap)
                .distinct()
                .map(DoubleBuffer::array)
                .toList();
        if (once.size() < polygons.size()) {
            meeting.warn("Contours that repeat another point for point were counted once: "
                    + (polygons.size() - once.size()) + " in " + name + ".");
        }
        return once;
    }

    private static double[] points(Dataset contour) {
        double[] data = contour.numbers(CONTOUR_DATA);
        int count = contour.integer(POINT_COUNT, data.length / 3);
        if (3L * count != data.length) {
            throw contour.fault(
                    CONTOUR_DATA,
                    "has " + data.length + " coordinates for " + count + " points. Export the file again.");
        }
        for (double coordinate : data) {
            if (Math.abs(coordinate) > MAX_COORDINATE_MM) {
                throw contour.fault(
                        CONTOUR_DATA,
                        "has a point at " + Numbers.plain(coordinate) + " mm, past the limit of "
                                + Numbers.plain(MAX_COORDINATE_MM) + ". Export the file again.");
            }
        }
        return data;
    }
}
