package org.merit.pet.projector;

import org.jspecify.annotations.Nullable;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Takes single events through a slab, along the knots that their timing kernel reaches. The weights are those of
 * {@link SegmentPath}'s loops over all bins, so the two differ by rounding alone.
 */
final class EventSweep {
    private static final int BITS = SegmentPath.FIXED_BITS;
    private static final int KERNEL_BITS = BITS - TofWindow.PLACE_BITS;

    private final SegmentPath[] paths;
    private final Slab slab;
    private final @Nullable TofWindow window;
    private final int[] segmentOfPlane;

    /** The distance in a slab's row from a segment's first plane to each plane. */
    private final int[] shiftOfPlane;

    EventSweep(SinogramLayout layout, SegmentPath[] paths, Slab slab, @Nullable TofWindow window) {
        this.paths = paths;
        this.slab = slab;
        this.window = window;
        LineBins bins = new LineBins(layout.withoutTof());
        segmentOfPlane = new int[layout.planes()];
        shiftOfPlane = new int[segmentOfPlane.length];
        for (int s = 0, plane = 0; s < paths.length; s++) {
            for (int p = 0; p < layout.segments().get(s).planes(); p++, plane++) {
                segmentOfPlane[plane] = s;
                shiftOfPlane[plane] = bins.slot(plane) - bins.segmentStart(s);
            }
        }
    }

    /** Sets the events' values from the slab's. */
    void forward(EventBins events) {
        float[] values = events.values();
        for (int n = 0; n < events.size(); n++) {
            SegmentPath path = paths[segmentOfPlane[events.planes[n]]];
            int shift = shiftOfPlane[events.planes[n]];
            values[n] = window == null
                    ? sum(slab.values, path, shift)
                    : sumTof(slab.values, path, shift, window, events.tofBins[n]);
        }
    }

    /** Adds the events' values to the slab's sums. */
    void back(EventBins events) {
        float[] values = events.values();
        for (int n = 0; n < events.size(); n++) {
            SegmentPath path = paths[segmentOfPlane[events.planes[n]]];
            int shift = shiftOfPlane[events.planes[n]];
            if (window == null) {
                add(slab.lowerSums, path, shift, values[n]);
            } else {
                addTof(slab.lowerSums, path, shift, window, events.tofBins[n], values[n]);
            }
        }
    }

    private static float sum(float[] image, SegmentPath path, int shift) {
        float sum = 0;
        for (int knot = 0; knot < path.knots; knot++) {
            sum += image[path.lower[knot] + shift] * path.lowerWeight[knot]
                    + image[path.upper[knot] + shift] * path.upperWeight[knot];
        }
        return sum;
    }

    private static void add(float[] sums, SegmentPath path, int shift, float value) {
        for (int knot = 0; knot < path.knots; knot++) {
            sums[path.lower[knot] + shift] += value * path.lowerWeight[knot];
            sums[path.upper[knot] + shift] += value * path.upperWeight[knot];
        }
    }

    private float sumTof(float[] image, SegmentPath path, int shift, TofWindow tof, int bin) {
        float sum = 0;
        long least = (long) (bin - tof.width() + 1) << BITS;
        int knot = path.knotAt(least);
        int end = path.knotAt((bin + 1L) << BITS);
        long point = path.point + knot * path.pointAdvance;
        long place = path.place + knot * path.placeAdvance - least;
        int row = Lanes.START + knot * slab.rowLength + shift;
        float[] kernel = tof.kernel();
        int[] places = slab.placeOfPoint;
        float lengthMm = path.lengthMm;
        for (; knot < end; knot++, point += path.pointAdvance, place += path.placeAdvance, row += slab.rowLength) {
            int whole = (int) (point >> BITS);
            int lower = row + places[whole];
            int upper = row + places[whole + 1];
            float upperWeight = SegmentPath.upperWeight(point, lengthMm);
            sum += kernel[(int) (place >> KERNEL_BITS)]
                    * (image[lower] * (lengthMm - upperWeight) + image[upper] * upperWeight);
        }
        return sum;
    }

    private void addTof(float[] sums, SegmentPath path, int shift, TofWindow tof, int bin, float value) {
        long least = (long) (bin - tof.width() + 1) << BITS;
        int knot = path.knotAt(least);
        int end = path.knotAt((bin + 1L) << BITS);
        long point = path.point + knot * path.pointAdvance;
        long place = path.place + knot * path.placeAdvance - least;
        int row = Lanes.START + knot * slab.rowLength + shift;
        float[] kernel = tof.kernel();
        int[] places = slab.placeOfPoint;
        float lengthMm = path.lengthMm;
        for (; knot < end; knot++, point += path.pointAdvance, place += path.placeAdvance, row += slab.rowLength) {
            int whole = (int) (point >> BITS);
            int lower = row + places[whole];
            int upper = row + places[whole + 1];
            float upperWeight = SegmentPath.upperWeight(point, lengthMm);
            float share = value * kernel[(int) (place >> KERNEL_BITS)];
            sums[lower] += share * (lengthMm - upperWeight);
            sums[upper] += share * upperWeight;
        }
    }
}
