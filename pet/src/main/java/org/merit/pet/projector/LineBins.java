package org.merit.pet.projector;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/** A value for each TOF bin and plane of one line, with each segment padded to pairs of vectors. */
public final class LineBins {
    private final int bins;
    private final int stride;
    private final int[] segmentStart;
    private final int[] slotOfPlane;
    private final float[] data;

    public LineBins(SinogramLayout layout) {
        List<Segment> segments = layout.segments();
        bins = layout.tofBins();
        segmentStart = new int[segments.size() + 1];
        slotOfPlane = new int[layout.planes()];
        int step = finestStep(layout);
        int plane = 0;
        for (int s = 0; s < segments.size(); s++) {
            Segment segment = segments.get(s);
            int gap = segment.planeStep() / step;
            for (int p = 0; p < segment.planes(); p++) {
                slotOfPlane[plane++] = segmentStart[s] + p * gap;
            }
            int used = slotOfPlane[plane - 1] - segmentStart[s] + 1;
            segmentStart[s + 1] = segmentStart[s] + 2 * Lanes.roundUp((used + 1) / 2);
        }
        stride = segmentStart[segments.size()];
        data = Lanes.allocate((long) (layout.hasTof() ? bins + 2 : bins) * stride);
    }

    /** The distance between slots in half ring pitches. A segment with a wider step uses every other slot. */
    static int finestStep(SinogramLayout layout) {
        return layout.segments().stream().mapToInt(Segment::planeStep).min().orElseThrow();
    }

    /** The shared array. */
    public float[] data() {
        return data;
    }

    /** The distance in {@link #data} from one TOF bin to the next: a whole number of vectors. */
    public int stride() {
        return stride;
    }

    /** Where a TOF bin's row begins in {@link #data}. */
    public int row(int bin) {
        return Lanes.START + bin * stride;
    }

    /** The place of a bin in {@link #data}. */
    public int index(int bin, int plane) {
        return row(bin) + slotOfPlane[plane];
    }

    /** The place of a plane in a row. It is the same with and without TOF. */
    public int slot(int plane) {
        return slotOfPlane[plane];
    }

    /** A row from {@link Lanes#START} on that has a value for each plane, and zeros between. */
    public float[] newRow(IntToDoubleFunction ofPlane) {
        float[] row = Lanes.allocate(stride);
        for (int plane = 0; plane < slotOfPlane.length; plane++) {
            row[Lanes.START + slotOfPlane[plane]] = (float) ofPlane.applyAsDouble(plane);
        }
        return row;
    }

    public float get(int bin, int plane) {
        return data[index(bin, plane)];
    }

    public void set(int bin, int plane, float value) {
        data[index(bin, plane)] = value;
    }

    public void clear() {
        Arrays.fill(data, row(0), row(bins), 0);
    }

    /** A bin's row to read, or a row of zeros for a bin that the scanner lacks. */
    int rowOrZeros(int bin) {
        return row(bin < 0 || bin >= bins ? bins : bin);
    }

    /** A bin's row to add to, or a row that is never read for a bin that the scanner lacks. */
    int rowOrWaste(int bin) {
        return row(bin < 0 || bin >= bins ? bins + 1 : bin);
    }

    int segmentStart(int segment) {
        return segmentStart[segment];
    }

    int segmentLength(int segment) {
        return segmentStart[segment + 1] - segmentStart[segment];
    }
}
