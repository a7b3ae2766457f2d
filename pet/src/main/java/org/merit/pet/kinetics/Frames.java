package org.merit.pet.kinetics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;

/**
 * The time frames of a dynamic scan, in order, counted from the injection. There may be gaps between them.
 *
 * @param decayPerMin the isotope's decay constant, or 0. A frame's mean is weighted by the decay within it, which is
 *     what a frame holds after the usual correction
 */
public record Frames(List<Frame> list, double decayPerMin) {
    public static final int MOST = 2000;

    /** Times are rounded in files, so frames may overlap by this much: 0.6 s. */
    private static final double OVERLAP_MIN = 0.01;

    private static final double LATEST_MIN = 100_000;

    /** One frame. */
    public record Frame(double startMin, double endMin) {
        public Frame {
            Require.between("A frame's start in minutes", startMin, -LATEST_MIN, LATEST_MIN);
            if (!(endMin > startMin && endMin <= LATEST_MIN)) {
                throw new InputException("A frame cannot run from " + Numbers.plain(startMin) + " to "
                        + Numbers.plain(endMin) + " min. It must end after it starts, and by 100000 min.");
            }
        }

        public double durationMin() {
            return endMin - startMin;
        }

        public double midMin() {
            return (startMin + endMin) / 2;
        }
    }

    public Frames {
        Require.between("The number of frames", list.size(), 1, MOST);
        Require.between("The decay constant per minute", decayPerMin, 0, 100);
        List<Frame> ordered = new ArrayList<>();
        double end = Double.NEGATIVE_INFINITY;
        for (Frame frame : list) {
            if (frame.startMin() < end - Math.min(OVERLAP_MIN, frame.durationMin() / 4)) {
                throw new InputException("Frame " + (ordered.size() + 1) + " starts at "
                        + Numbers.plain(frame.startMin()) + " min, before the one before it ends at "
                        + Numbers.plain(end) + ". Frames must be in order and must not overlap.");
            }
            ordered.add(new Frame(Math.max(frame.startMin(), end), frame.endMin()));
            end = frame.endMin();
        }
        list = List.copyOf(ordered);
    }

    public static Frames of(double[] startMin, double[] endMin) {
        return new Frames(
                IntStream.range(0, startMin.length)
                        .mapToObj(n -> new Frame(startMin[n], endMin[n]))
                        .toList(),
                0);
    }

    /** Frames that follow each other without gaps. */
    public static Frames lasting(double startMin, double... durationsMin) {
        List<Frame> frames = new ArrayList<>();
        double start = startMin;
        for (double duration : durationsMin) {
            frames.add(new Frame(start, start + duration));
            start += duration;
        }
        return new Frames(frames, 0);
    }

    public Frames withHalfLifeS(double halfLifeS) {
        return new Frames(list, 60 * StrictMath.log(2) / Require.positive("The half-life", halfLifeS));
    }

    public int count() {
        return list.size();
    }

    public Frame get(int frame) {
        return list.get(frame);
    }

    public double endMin() {
        return get(count() - 1).endMin();
    }

    /** The mean over a frame of the share of the injected activity that has not decayed. */
    public double meanDecay(int frame) {
        Frame one = get(frame);
        return StrictMath.exp(-decayPerMin * one.startMin())
                * Exponentials.convolved(one.durationMin(), decayPerMin, 0)
                / one.durationMin();
    }

    /** One number for each frame. */
    public double[] each(ToDoubleFunction<Frame> value) {
        return list.stream().mapToDouble(value).toArray();
    }

    /** Whether the first frame starts within a minute of the injection, so that the frames hold a curve's whole past. */
    public boolean startAtInjection() {
        return get(0).startMin() <= 1;
    }
}
