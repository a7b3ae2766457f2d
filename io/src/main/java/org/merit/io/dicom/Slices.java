package org.merit.io.dicom;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.InputException;

/** Lists the slices of a file: one, the frames of an enhanced object, or those of a SPECT reconstruction. */
final class Slices {
    static final Tag VALUE_MAPPING = new Tag(0x0040_9096, "SQ", "RealWorldValueMappingSequence");
    private static final Tag MODALITY_LUT = new Tag(0x0028_3000, "SQ", "ModalityLUTSequence");
    private static final Tag DETECTORS = new Tag(0x0054_0022, "SQ", "DetectorInformationSequence");
    private static final Tag INTERVAL_VECTOR = new Tag(0x0054_0060, "US", "RRIntervalVector");
    private static final Tag TIME_SLOT_VECTOR = new Tag(0x0054_0070, "US", "TimeSlotVector");
    private static final Tag SLICE_VECTOR = new Tag(0x0054_0080, "US", "SliceVector");
    private static final List<Tag> GROUPS = List.of(
            Tag.PLANE_POSITION_SEQUENCE,
            Tag.PLANE_ORIENTATION_SEQUENCE,
            Tag.PIXEL_MEASURES_SEQUENCE,
            Tag.PIXEL_VALUE_TRANSFORMATION_SEQUENCE,
            new Tag(0x0020_9111, "SQ", "FrameContentSequence"),
            new Tag(0x0018_9114, "SQ", "MREchoSequence"),
            new Tag(0x0018_9118, "SQ", "CardiacSynchronizationSequence"),
            new Tag(0x0020_9253, "SQ", "RespiratorySynchronizationSequence"),
            new Tag(0x0020_9170, "SQ", "UnassignedSharedConvertedAttributesSequence"),
            new Tag(0x0020_9171, "SQ", "UnassignedPerFrameConvertedAttributesSequence"));

    private Slices() {}

    static List<Slice> of(DicomFile file) {
        InputException damage = file.damage();
        if (damage != null) {
            throw damage;
        }
        PixelFormat format = PixelFormat.of(file);
        Dataset top = file.dataset();
        if (top.has(MODALITY_LUT) && !top.has(Tag.RESCALE_SLOPE)) {
            throw top.fault(MODALITY_LUT, "is not read. Export the series with a rescale slope.");
        }
        if (top.text(Tag.IMAGE_TYPE).contains("MOSAIC")) {
            throw top.fault(
                    Tag.IMAGE_TYPE, "says that each picture is a mosaic of slices. Convert the series with dcm2niix.");
        }
        if (top.has(Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE) || top.has(Tag.SHARED_FUNCTIONAL_GROUPS_SEQUENCE)) {
            return enhanced(file, format);
        }
        if (top.text(Tag.MODALITY).equals("NM") && (format.frames() > 1 || !top.has(Tag.IMAGE_POSITION_PATIENT))) {
            return spect(file, format);
        }
        if (format.frames() > 1) {
            throw top.fault(
                    Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE,
                    "is missing, so the frames have no positions. Export the series with one slice a file.");
        }
        return List.of(new Slice(file, format, 0, new Dataset[] {top}, 0, 0));
    }

    private static List<Slice> enhanced(DicomFile file, PixelFormat format) {
        Dataset top = file.dataset();
        List<Dataset> own = top.items(Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE);
        if (own.size() != format.frames() && !(own.isEmpty() && format.frames() == 1)) {
            throw top.fault(
                    Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE,
                    "describes " + own.size() + " frames, and the file has " + format.frames() + ". Export it again.");
        }
        List<Dataset> shared = layers(top.first(Tag.SHARED_FUNCTIONAL_GROUPS_SEQUENCE));
        List<Slice> slices = new ArrayList<>();
        for (int frame = 0; frame < format.frames(); frame++) {
            List<Dataset> layers = own.isEmpty() ? new ArrayList<>() : layers(own.get(frame));
            layers.addAll(shared);
            layers.add(top);
            slices.add(new Slice(file, format, frame, layers.toArray(new Dataset[0]), 0, 0));
        }
        return slices;
    }

    private static List<Dataset> layers(Dataset groups) {
        List<Dataset> layers = new ArrayList<>();
        for (Tag group : GROUPS) {
            if (groups.has(group)) {
                layers.add(groups.first(group));
            }
        }
        if (groups.has(VALUE_MAPPING)) {
            layers.add(groups);
        }
        return layers;
    }

    /** An NM object places its first slice, and the sign of the spacing says on which side the others lie. */
    private static List<Slice> spect(DicomFile file, PixelFormat format) {
        Dataset top = file.dataset();
        if (!top.text(Tag.IMAGE_TYPE).contains("RECON")) {
            throw top.fault(
                    Tag.IMAGE_TYPE,
                    "is not RECON TOMO: these are projections or planar views. Choose the reconstructed series.");
        }
        double spacingMm = format.frames() == 1 ? 0 : top.numbers(Tag.SPACING_BETWEEN_SLICES, 1)[0];
        double[] numbers = vector(top, SLICE_VECTOR, format);
        double[] intervals = vector(top, INTERVAL_VECTOR, format);
        double[] slots = vector(top, TIME_SLOT_VECTOR, format);
        Dataset[] layers = {top.first(DETECTORS), top};
        List<Slice> slices = new ArrayList<>();
        for (int frame = 0; frame < format.frames(); frame++) {
            double steps = top.has(SLICE_VECTOR) ? numbers[frame] - numbers[0] : frame;
            int gate = (int) intervals[frame] << 16 | (int) slots[frame];
            slices.add(new Slice(file, format, frame, layers, steps * spacingMm, gate));
        }
        return slices;
    }

    private static double[] vector(Dataset top, Tag tag, PixelFormat format) {
        return top.has(tag) ? top.numbers(tag, format.frames()) : new double[format.frames()];
    }
}
