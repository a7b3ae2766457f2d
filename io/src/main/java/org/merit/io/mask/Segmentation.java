package org.merit.io.mask;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.dicom.Dataset;
import org.merit.io.dicom.DicomFile;
import org.merit.io.dicom.Pixels;
import org.merit.io.dicom.Tag;
import org.merit.io.image.LoadedImage;

/** The regions of a DICOM SEG: binary, fractional or a label map. Segments may overlap. */
final class Segmentation {
    static final Tag TYPE = new Tag(0x0062_0001, "CS", "SegmentationType");
    static final Tag SEGMENTS = new Tag(0x0062_0002, "SQ", "SegmentSequence");
    static final Tag NUMBER = new Tag(0x0062_0004, "US", "SegmentNumber");
    static final Tag LABEL = new Tag(0x0062_0005, "LO", "SegmentLabel");
    static final Tag IDENTIFICATION = new Tag(0x0062_000A, "SQ", "SegmentIdentificationSequence");
    static final Tag REFERENCED_NUMBER = new Tag(0x0062_000B, "US", "ReferencedSegmentNumber");
    static final Tag FULL = new Tag(0x0062_000E, "US", "MaximumFractionalValue");

    private final Pixels pixels;
    private final SegmentFrames frames;
    private final Meeting meeting;
    private final boolean labelMap;
    private final int full;

    private Segmentation(Dataset header, Pixels pixels, SegmentFrames frames, Meeting meeting) {
        this.pixels = pixels;
        this.frames = frames;
        this.meeting = meeting;
        labelMap = header.text(TYPE).equals("LABELMAP");
        full = header.text(TYPE).equals("FRACTIONAL") ? header.integer(FULL) : 1;
    }

    static List<Region> regions(DicomFile file, LoadedImage image, Meeting meeting) {
        Dataset header = file.dataset();
        Masks.requireSameFrame(header.text(Tag.FRAME_OF_REFERENCE_UID), image);
        Pixels pixels = file.pixels();
        List<Dataset> groups = header.items(Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE);
        if (groups.size() != pixels.frames()) {
            throw header.fault(
                    Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE,
                    "describes " + groups.size() + " of " + pixels.frames() + " frames. Export the file again.");
        }
        SegmentFrames frames = SegmentFrames.of(header, groups, meeting.image());
        meeting.admit(frames.extent());
        Segmentation segmentation = new Segmentation(header, pixels, frames, meeting);
        Dataset shared = header.first(Tag.SHARED_FUNCTIONAL_GROUPS_SEQUENCE);
        List<Integer> all = IntStream.range(0, groups.size()).boxed().toList();
        Map<Integer, List<Integer>> framesOf = segmentation.labelMap
                ? Map.of()
                : all.stream()
                        .collect(Collectors.groupingBy(n -> SegmentFrames.group(groups.get(n), shared, IDENTIFICATION)
                                .integer(REFERENCED_NUMBER)));
        List<Dataset> segments = header.items(SEGMENTS);
        Region.requireCount(segments.size());
        Set<Integer> numbers = new HashSet<>();
        List<Region> regions = new ArrayList<>();
        for (Dataset segment : segments) {
            int number = segment.integer(NUMBER);
            if (!numbers.add(number)) {
                throw header.fault(NUMBER, number + " is used twice. Export the file again.");
            }
            String name = segment.text(LABEL).isEmpty() ? String.valueOf(number) : segment.text(LABEL);
            List<Integer> own = segmentation.labelMap ? all : framesOf.getOrDefault(number, List.of());
            if (number != 0 || !segmentation.labelMap) {
                regions.add(new Region(number, name, () -> segmentation.draw(number, own)));
            }
        }
        if (!numbers.containsAll(framesOf.keySet())) {
            throw header.fault(REFERENCED_NUMBER, "names a segment that is not listed. Export the file again.");
        }
        return regions;
    }

    private interface Visitor {
        void inside(int i, int j, int k);
    }

    private @Nullable Volume draw(int number, List<Integer> own) {
        Bounds bounds = new Bounds();
        List<Integer> filled =
                own.stream().filter(frame -> visit(number, frame, bounds::add)).toList();
        if (filled.isEmpty()) {
            return null;
        }
        Grid block = meeting.room().check(bounds.blockOf(frames.grid()));
        float[] values = new float[block.voxels()];
        for (int frame : filled) {
            visit(
                    number,
                    frame,
                    (i, j, k) -> values[block.index(i - bounds.low(0), j - bounds.low(1), k - bounds.low(2))] = 1);
        }
        return new Volume(block, Unit.LABEL, values);
    }

    /** Whether the frame has any pixel of the segment. */
    private boolean visit(int number, int frame, Visitor visitor) {
        float[] values = pixels.frame(frame);
        Vec3 place = frames.places().get(frame);
        int columns = frames.grid().nx();
        boolean any = false;
        for (int at = 0; at < values.length; at++) {
            if (values[at] != 0 && (labelMap ? values[at] == number : isInside(values[at]))) {
                visitor.inside((int) place.x() + at % columns, (int) place.y() + at / columns, (int) place.z());
                any = true;
            }
        }
        return any;
    }

    private boolean isInside(double value) {
        Double threshold = meeting.options().threshold();
        if (threshold == null && value < full) {
            throw new InputException("This SEG is fractional: it holds " + Numbers.rounded(value / full, 3)
                    + ". Say which voxels count with --mask-threshold, such as 0.5.");
        }
        return threshold == null || value / full >= threshold;
    }
}
