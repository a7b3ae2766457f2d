package org.merit.pet.projector;

import org.jspecify.annotations.Nullable;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Takes single events through a slab, along the knots that their timing kernel reaches. The weights are those of
 * {@link SegmentPath}'s loops over all bins, so the two differ by rounding alone.
 */
final class EventSweep {
    private final SegmentPath[] paths;
    private final @Nullable TofWindow window;
    private final int[] segmentOfPlane;

    /** The distance in a slab's row from a segment's first plane to each plane. */
    private final int[] shiftOfPlane;

    EventSweep(SinogramLayout layout, SegmentPath[] paths, @Nullable TofWindow window) {
        this.paths = paths;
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

    void forward(float[] slab, EventBins events) {
        float[] values = events.values();
        for (int n = 0; n < events.size(); n++) {
            SegmentPath path = paths[segmentOfPlane[events.planes[n]]];
            int shift = shiftOfPlane[events.planes[n]];
            values[n] = window == null
                    ? sum(slab, path, shift)
                    : sum(slab, path, shift, window.kernel(), window.kernelStart(events.tofBins[n]));
        }
    }

    void back(float[] sums, EventBins events) {
        float[] values = events.values();
        for (int n = 0; n < events.size(); n++) {
            SegmentPath path = paths[segmentOfPlane[events.planes[n]]];
            int shift = shiftOfPlane[events.planes[n]];
            if (window == null) {
                add(sums, path, shift, values[n]);
            } else {
                add(sums, path, shift, values[n], window.kernel(), window.kernelStart(events.tofBins[n]));
            }
        }
    }

    private static float sum(float[] slab, SegmentPath path, int shift) {
        float sum = 0;
        for (int knot = 0; knot < path.knots; knot++) {
            sum += slab[path.lower[knot] + shift] * path.lowerWeight[knot]
                    + slab[path.upper[knot] + shift] * path.upperWeight[knot];
        }
        return sum;
    }

    private static float sum(float[] slab, SegmentPath path, int shift, float[] kernel, int start) {
        float sum = 0;
        for (int knot = path.knotAt(start), end = path.knotAt(start + kernel.length); knot < end; knot++) {
            sum += kernel[path.timingPlace[knot] - start]
                    * (slab[path.lower[knot] + shift] * path.lowerWeight[knot]
                            + slab[path.upper[knot] + shift] * path.upperWeight[knot]);
        }
        return sum;
    }

    private static void add(float[] sums, SegmentPath path, int shift, float value) {
        for (int knot = 0; knot < path.knots; knot++) {
            sums[path.lower[knot] + shift] += value * path.lowerWeight[knot];
            sums[path.upper[knot] + shift] += value * path.upperWeight[knot];
        }
    }

    private static void add(float[] sums, SegmentPath path, int shift, float value, float[] kernel, int start) {
        for (int knot = path.knotAt(start), end = path.knotAt(start + kernel.length); knot < end; knot++) {
            float share = value * kernel[path.timingPlace[knot] - start];
            sums[path.lower[knot] + shift] += share * path.lowerWeight[knot];
            sums[path.upper[knot] + shift] += share * path.upperWeight[knot];
        }
    }
}
