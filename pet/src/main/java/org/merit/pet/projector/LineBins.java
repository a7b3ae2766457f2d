package org.merit.pet.projector;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/** A value for each TOF bin and plane of one line, with each segment padded to pairs of vectors. */
public final class LineBins {
    /** Windows may hang over either end of the bins by this many rows. */
    private static final int GUARD = TofWindow.GROUP - 1;

    private final int bins;
    private final int stride;
    private final int origin;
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
        int guard = layout.hasTof() ? GUARD : 0;
        origin = Lanes.START + guard * stride;
        data = Lanes.allocate((long) (bins + 2 * guard) * stride);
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
        return origin + bin * stride;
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

    /** Zeroes the real bins. The guard rows fill with waste in forward projection, so use another buffer for back. */
    public void clear() {
        Arrays.fill(data, origin, row(bins), 0);
    }

    int bins() {
        return bins;
    }

    int segmentStart(int segment) {
        return segmentStart[segment];
    }

    int segmentLength(int segment) {
        return segmentStart[segment + 1] - segmentStart[segment];
    }
}
