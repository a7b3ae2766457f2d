package org.merit.pet.projector;

import org.jspecify.annotations.Nullable;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/** Projects one line at a time, in millimetres times the image's unit. Each thread needs its own. */
public final class LineProjector {
    /** Without TOF, so many steps are taken at a time to keep their rows in the first-level cache. */
    private static final int RUN = 24;

    private static final int FIXED_BITS = 32;
    private static final double FIXED_ONE = 1L << FIXED_BITS;

    private final SinogramLayout layout;
    private final @Nullable TofWindow window;
    private final Trace trace;
    private final Slab slab;
    private final SegmentPath[] paths;
    private final Runs[] runs;

    /** For each segment, the lattice point of its first plane at a line's midpoint. */
    private final double[] middlePoint;

    /** For each segment, the lattice points that it falls by from a line's midpoint to its end. */
    private final double[] fall;

    /** A segment's steps, cut where they pass from one stretch to the next. */
    private static final class Runs {
        private final int[] end;
        private final int[] stretch;
        private int count;

        Runs(int mostSteps) {
            end = new int[mostSteps];
            stretch = new int[mostSteps];
        }
    }

    LineProjector(SinogramLayout layout, Footprint footprint, AxialLattice lattice, @Nullable TofWindow window) {
        this.layout = layout;
        this.window = window;
        trace = new Trace(layout, footprint);
        int mostSteps = trace.first.length;
        int segments = layout.segments().size();
        paths = new SegmentPath[segments];
        runs = new Runs[segments];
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
            runs[s] = new Runs(mostSteps);
            middlePoint[s] = (segment.height(0) * halfPitch - footprint.grid().origin().z()) / lattice.spacingMm();
            fall[s] = segment.meanRingDifference() * halfPitch / lattice.spacingMm();
            lowest = Math.min(lowest, middlePoint[s] - Math.abs(fall[s]));
            highest = Math.max(highest, middlePoint[s] + Math.abs(fall[s]));
            longest = Math.max(longest, bins.segmentLength(s));
        }
        slab = new Slab(lattice, mostSteps, (int) Math.floor(lowest) - 1, (int) Math.ceil(highest) + 2, longest);
    }

    /** Chooses the line that {@link #forward} and {@link #back} work on, and says whether it meets the footprint. */
    public boolean follow(int view, int radial) {
        trace.follow(view, radial);
        for (int s = 0; s < paths.length && trace.steps > 0; s++) {
            double secant = layout.secant(layout.segments().get(s), trace.halfChordMm);
            planHeights(s, (float) (Math.abs(trace.stepMm) * secant));
            if (window == null) {
                planRuns(runs[s]);
            } else {
                planTiming(window, paths[s].timing, runs[s], secant);
            }
        }
        return trace.steps > 0;
    }

    private void planHeights(int segment, float lengthMm) {
        SegmentPath path = paths[segment];
        double perMm = -fall[segment] / trace.halfChordMm;
        long point = (long) ((middlePoint[segment] + perMm * trace.startMm - slab.firstPoint) * FIXED_ONE);
        long advance = (long) (perMm * trace.stepMm * FIXED_ONE);
        float scale = lengthMm / (1 << 24);
        int[] places = slab.placeOfPoint;
        int row = Lanes.START;
        for (int step = 0; step < trace.steps; step++, point += advance, row += slab.rowLength) {
            int whole = (int) (point >> FIXED_BITS);
            float upperWeight = ((int) point >>> 8) * scale;
            path.lower[step] = row + places[whole];
            path.upper[step] = row + places[whole + 1];
            path.lowerWeight[step] = lengthMm - upperWeight;
            path.upperWeight[step] = upperWeight;
        }
    }

    private void planRuns(Runs plan) {
        plan.count = (trace.steps + RUN - 1) / RUN;
        for (int run = 0; run < plan.count; run++) {
            plan.end[run] = Math.min(trace.steps, (run + 1) * RUN);
        }
    }

    private void planTiming(TofWindow tof, int[] timing, Runs plan, double secant) {
        double start = tof.stretch(trace.startMm * secant);
        long place = (long) (start * FIXED_ONE);
        long advance = (long) ((tof.stretch((trace.startMm + trace.stepMm) * secant) - start) * FIXED_ONE);
        int run = 0;
        int previous = (int) (place >> FIXED_BITS);
        for (int step = 0; step < trace.steps; step++, place += advance) {
            int stretch = (int) (place >> FIXED_BITS);
            run += (stretch - previous | previous - stretch) >>> 31;
            previous = stretch;
            plan.stretch[run] = stretch;
            plan.end[run] = step + 1;
            timing[step] = ((int) place >>> (FIXED_BITS - TofWindow.PLACE_BITS)) * TofWindow.GROUP;
        }
        plan.count = run + 1;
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

    private void sweep(LineBins bins, boolean forward) {
        for (int s = 0; s < paths.length && trace.steps > 0; s++) {
            Runs plan = runs[s];
            for (int run = 0; run < plan.count; run++) {
                int from = run == 0 ? 0 : plan.end[run - 1];
                if (window == null) {
                    plainRun(s, from, plan.end[run], bins, forward);
                } else {
                    timedRun(window, s, from, plan.end[run], plan.stretch[run], bins, forward);
                }
            }
        }
    }

    private void plainRun(int segment, int from, int to, LineBins bins, boolean forward) {
        int at = bins.row(0) + bins.segmentStart(segment);
        for (int plane = 0; plane < bins.segmentLength(segment); plane += 2 * Lanes.COUNT) {
            if (forward) {
                paths[segment].forward(slab.values, plane, from, to, bins.data(), at + plane);
            } else {
                paths[segment].back(slab.lowerSums, slab.upperSums, plane, from, to, bins.data(), at + plane);
            }
        }
    }

    private void timedRun(TofWindow tof, int segment, int from, int to, int stretch, LineBins bins, boolean forward) {
        for (int group = 0; group < tof.groups(); group++) {
            int bin = tof.firstBin(stretch, group);
            if (bin <= -TofWindow.GROUP || bin >= bins.bins()) {
                continue;
            }
            float[] table = tof.weights(group);
            int at = bins.row(bin) + bins.segmentStart(segment);
            for (int plane = 0; plane < bins.segmentLength(segment); plane += 2 * Lanes.COUNT) {
                if (forward) {
                    paths[segment].forwardTof(slab.values, plane, from, to, table, bins.data(), at + plane, bins.stride());
                } else {
                    paths[segment].backTof(slab.lowerSums, slab.upperSums, plane, from, to, table, bins.data(), at + plane, bins.stride());
                }
            }
        }
    }
}
