package org.merit.pet.projector;

import org.jspecify.annotations.Nullable;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** Projects one line at a time, in millimetres times the image's unit. Each thread needs its own. */
public final class LineProjector {
    private static final int FIXED_BITS = SegmentPath.FIXED_BITS;
    private static final double FIXED_ONE = 1L << FIXED_BITS;

    // The cost of a knot, in units of one event's: for a pair of vectors of planes, and with TOF for each group of
    // bins.
    private static final double PLANES_COST = 2.5;
    private static final double GROUP_COST = 1.9;

    private final SinogramLayout layout;
    private final @Nullable TofWindow window;
    private final float @Nullable [] coverage;
    private final Trace trace;
    private final Slab slab;
    private final SegmentPath[] paths;
    private final EventSweep eventSweep;

    /** The cost of a knot for all of a line's bins. It is that of vectors of 16, so that all machines choose alike. */
    private final double binsCost;

    /** For each segment, the lattice point of its first plane at a line's midpoint. */
    private final double[] middlePoint;

    /** For each segment, the lattice points that it falls by from a line's midpoint to its end. */
    private final double[] fall;

    private boolean planned;

    LineProjector(
            SinogramLayout layout,
            Footprint footprint,
            AxialLattice lattice,
            @Nullable TofWindow window,
            int knotSteps,
            float @Nullable [] coverage) {
        this.coverage = coverage;
        this.layout = layout;
        this.window = window;
        trace = new Trace(layout, footprint, knotSteps);
        int mostSteps = trace.first.length;
        int segments = layout.segments().size();
        paths = new SegmentPath[segments];
        middlePoint = new double[segments];
        fall = new double[segments];
        double halfPitch = layout.ringPitchMm() / 2;
        LineBins bins = new LineBins(layout);
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        int longest = 0;
        for (int s = 0; s < segments; s++) {
            Segment segment = layout.segments().get(s);
            paths[s] = new SegmentPath(mostSteps);
            middlePoint[s] =
                    (segment.height(0) * halfPitch - footprint.grid().origin().z()) / lattice.spacingMm();
            fall[s] = segment.meanRingDifference() * halfPitch / lattice.spacingMm();
            lowest = Math.min(lowest, middlePoint[s] - Math.abs(fall[s]));
            highest = Math.max(highest, middlePoint[s] + Math.abs(fall[s]));
            longest = Math.max(longest, bins.segmentLength(s));
        }
        int step = LineBins.finestStep(layout);
        binsCost = (window == null ? PLANES_COST : GROUP_COST * window.groups())
                * layout.segments().stream()
                        .mapToInt(segment -> (segment.planes() - 1) * segment.planeStep() / step / 32 + 1)
                        .sum();
        slab = new Slab(lattice, mostSteps, (int) Math.floor(lowest) - 1, (int) Math.ceil(highest) + 2, longest);
        eventSweep = new EventSweep(layout, paths, slab, window);
    }

    /** {@link TofBins#coverage} at each whole millimetre out to a distance. */
    static float[] coverage(TofBins tof, double longestMm) {
        float[] table = new float[(int) longestMm + 2];
        for (int mm = 0; mm < table.length; mm++) {
            table[mm] = (float) tof.coverage(mm);
        }
        return table;
    }

    /** Chooses the line that {@link #forward} and {@link #back} work on, and says whether it meets the footprint. */
    public boolean follow(int view, int radial) {
        trace.follow(view, radial);
        planned = false;
        for (int s = 0; s < paths.length && trace.steps > 0; s++) {
            aim(s);
        }
        return trace.steps > 0;
    }

    private void aim(int segment) {
        SegmentPath path = paths[segment];
        double secant = layout.secant(layout.segments().get(segment), trace.halfChordMm);
        double perMm = -fall[segment] / trace.halfChordMm;
        path.knots = trace.knots;
        path.secant = secant;
        path.lengthMm = (float) (trace.stepMm * secant);
        path.point = (long) ((middlePoint[segment] + perMm * trace.startMm - slab.firstPoint) * FIXED_ONE);
        path.pointAdvance = (long) (perMm * trace.stepMm * trace.knotSteps * FIXED_ONE);
        if (window != null) {
            double start = window.firstBin(trace.startMm * secant);
            double next = window.firstBin((trace.startMm + trace.stepMm * trace.knotSteps) * secant);
            path.place = (long) (start * FIXED_ONE);
            path.placeAdvance = (long) ((next - start) * FIXED_ONE);
        }
    }

    /** Lists the weights at every knot, once for a line. Events with TOF reach few knots, and do without. */
    private void plan() {
        for (int s = 0; s < paths.length && trace.steps > 0 && !planned; s++) {
            planHeights(paths[s]);
            if (window != null) {
                planTiming(paths[s]);
            } else if (coverage != null) {
                cover(coverage, paths[s], paths[s].secant);
            }
        }
        planned = true;
    }

    private void planHeights(SegmentPath path) {
        long point = path.point;
        long advance = path.pointAdvance;
        float lengthMm = path.lengthMm;
        int[] places = slab.placeOfPoint;
        int row = Lanes.START;
        for (int knot = 0; knot < trace.knots; knot++, point += advance, row += slab.rowLength) {
            int whole = (int) (point >> FIXED_BITS);
            float upperWeight = SegmentPath.upperWeight(point, lengthMm);
            path.lower[knot] = row + places[whole];
            path.upper[knot] = row + places[whole + 1];
            path.lowerWeight[knot] = lengthMm - upperWeight;
            path.upperWeight[knot] = upperWeight;
        }
    }

    private void cover(float[] table, SegmentPath path, double secant) {
        float start = (float) (trace.startMm * secant);
        float advance = (float) (trace.stepMm * trace.knotSteps * secant);
        for (int knot = 0; knot < trace.knots; knot++) {
            float share = table[(int) (Math.abs(start + knot * advance) + 0.5f)];
            path.lowerWeight[knot] *= share;
            path.upperWeight[knot] *= share;
        }
    }

    private void planTiming(SegmentPath path) {
        long place = path.place;
        long advance = path.placeAdvance;
        for (int knot = 0; knot < trace.knots; knot++, place += advance) {
            path.firstBin[knot] = (int) (place >> FIXED_BITS);
            path.timing[knot] = ((int) place >>> (FIXED_BITS - TofWindow.PLACE_BITS)) * TofWindow.GROUP;
        }
    }

    /** Sets {@code out} to the line's projection of an image from {@link Projector#prepare}. */
    public void forward(Columns image, LineBins out) {
        out.clear();
        slab.gather(trace, image);
        sweep(out, true);
    }

    /** Adds the line's back projection to the image that {@link Projector#back} hands out. */
    public void back(LineBins in, Columns image) {
        sweep(in, false);
        slab.scatter(trace, image);
    }

    /** Sets each event's value to the projection in its bin. */
    public void forward(Columns image, EventBins events) {
        slab.gather(trace, image);
        sweep(events, true);
    }

    /** Adds the back projection of the events' values. */
    public void back(EventBins events, Columns image) {
        sweep(events, false);
        slab.scatter(trace, image);
    }

    /** The number of events that take as long to project as all the bins of the line that is being followed. */
    public double breakEvenEvents() {
        // An event visits only the knots that its timing kernel reaches.
        return window == null
                ? binsCost
                : binsCost * (1 + trace.knots * (paths[0].placeAdvance / FIXED_ONE) / window.width());
    }

    private void sweep(EventBins events, boolean forward) {
        if (window == null) {
            plan();
        }
        if (forward) {
            eventSweep.forward(events);
        } else {
            eventSweep.back(events);
        }
    }

    private void sweep(LineBins bins, boolean forward) {
        plan();
        for (int s = 0; s < paths.length && trace.steps > 0; s++) {
            for (int plane = 0; plane < bins.segmentLength(s); plane += 2 * Lanes.COUNT) {
                int slot = bins.segmentStart(s) + plane;
                if (window != null) {
                    sweepTof(window, paths[s], plane, bins, slot, forward);
                } else if (forward) {
                    paths[s].forward(slab.values, plane, bins.data(), bins.row(0) + slot);
                } else {
                    paths[s].back(slab.lowerSums, slab.upperSums, plane, bins.data(), bins.row(0) + slot);
                }
            }
        }
    }

    private void sweepTof(TofWindow tof, SegmentPath path, int plane, LineBins bins, int slot, boolean forward) {
        for (int group = 0; group < tof.groups(); group++) {
            if (forward) {
                path.forwardTof(slab.values, plane, tof.weights(group), group * TofWindow.GROUP, bins, slot);
            } else {
                path.backTof(
                        slab.lowerSums, slab.upperSums, plane, tof.weights(group), group * TofWindow.GROUP, bins, slot);
            }
        }
    }
}
