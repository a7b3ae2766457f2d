package org.merit.io.dicom;

import java.util.List;
import org.merit.core.image.Vec3;
import org.merit.measure.suv.Injection;

/**
 * One frame of one file. Its attributes are looked for in the frame's own functional groups, then in the shared ones,
 * and then at the top level, so that single-frame and multi-frame files read alike.
 */
final class Slice {
    static final Tag FRAME_ACQUISITION_DATE_TIME = new Tag(0x0018_9074, "DT", "FrameAcquisitionDateTime");
    private static final Tag FRAME_ACQUISITION_DURATION = new Tag(0x0018_9220, "FD", "FrameAcquisitionDuration");

    private final DicomFile file;
    private final PixelFormat format;
    private final int frame;
    private final Dataset[] layers;
    private final Vec3 position;
    private final Rescale rescale;
    private final int gate;

    /** The position is {@code offsetMm} along the normal from the stated one. {@code gate} orders repeated ones. */
    Slice(DicomFile file, PixelFormat format, int frame, Dataset[] layers, double offsetMm, int gate) {
        this.file = file;
        this.format = format;
        this.frame = frame;
        this.layers = layers;
        this.gate = gate;
        double[] place = holder(Tag.IMAGE_POSITION_PATIENT).numbers(Tag.IMAGE_POSITION_PATIENT, 3);
        Vec3 stated = new Vec3(place[0], place[1], place[2]);
        this.position =
                offsetMm == 0 ? stated : stated.plus(Plane.of(this).normal().times(offsetMm));
        this.rescale = Rescale.of(this);
    }

    DicomFile file() {
        return file;
    }

    PixelFormat format() {
        return format;
    }

    int frame() {
        return frame;
    }

    int gate() {
        return gate;
    }

    Vec3 position() {
        return position;
    }

    Rescale rescale() {
        return rescale;
    }

    /** The data set that gives this slice's value for a tag; the top level if none does. */
    Dataset holder(Tag tag) {
        for (int i = 0; i < layers.length - 1; i++) {
            if (layers[i].has(tag)) {
                return layers[i];
            }
        }
        return file.dataset();
    }

    boolean has(Tag tag) {
        return holder(tag).has(tag);
    }

    String text(Tag tag) {
        return holder(tag).text(tag);
    }

    /** The first value, or NaN. */
    double number(Tag tag) {
        return holder(tag).number(tag, Double.NaN);
    }

    boolean same(Tag tag, Slice other) {
        return holder(tag).same(tag, other.holder(tag));
    }

    double dateTimeS(Tag tag) {
        return Times.dateTime(holder(tag), tag, file.dataset());
    }

    /** When its acquisition began, or NaN. */
    double acquiredS() {
        if (has(FRAME_ACQUISITION_DATE_TIME)) {
            return dateTimeS(FRAME_ACQUISITION_DATE_TIME);
        }
        return has(Tag.ACQUISITION_TIME)
                ? timeS(Tag.ACQUISITION_DATE, Tag.ACQUISITION_TIME)
                : dateTimeS(Tag.ACQUISITION_DATE_TIME);
    }

    /** How long its acquisition took, or NaN. */
    double durationS() {
        return number(has(FRAME_ACQUISITION_DURATION) ? FRAME_ACQUISITION_DURATION : Tag.ACTUAL_FRAME_DURATION) / 1000;
    }

    /** A time with its date, or NaN. Without a date of its own, it is put within 12 h of the series' time. */
    double timeS(Tag date, Tag time) {
        double clock = Times.clock(holder(time), time);
        if (has(date)) {
            return Times.date(holder(date), date) + clock;
        }
        double series = Times.clock(holder(Tag.SERIES_TIME), Tag.SERIES_TIME);
        double dayS = 0;
        for (Tag other : List.of(Tag.STUDY_DATE, Tag.ACQUISITION_DATE_TIME, Tag.ACQUISITION_DATE, Tag.SERIES_DATE)) {
            dayS = has(other) ? Times.date(holder(other), other) : dayS;
        }
        return dayS
                + clock
                + (Double.isNaN(series) ? 0 : Injection.DAY_S * Math.rint((series - clock) / Injection.DAY_S));
    }

    /** The file, and the frame if it has several. */
    @Override
    public String toString() {
        return format.frames() == 1 ? file.path().toString() : file.path() + ", frame " + (frame + 1);
    }
}
