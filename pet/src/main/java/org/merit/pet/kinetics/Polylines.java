package org.merit.pet.kinetics;

import java.util.ArrayList;
import java.util.List;

/** Input functions made of straight lines, with an exponential tail. */
final class Polylines {
    private Polylines() {}

    /** Through points, from 0 at time 0 if they start later. */
    static InputFunction through(double[] timesMin, double[] values, double tailPerMin) {
        List<Piece> chain = new ArrayList<>();
        if (timesMin[0] > 0) {
            chain.add(line(0, 0, timesMin[0], values[0]));
        }
        int last = values.length - 1;
        for (int n = 0; n < last; n++) {
            chain.add(line(timesMin[n], values[n], timesMin[n + 1], values[n + 1]));
        }
        return ended(chain, timesMin[last], values[last], tailPerMin);
    }

    /** A line in each frame that has the frame's mean, and lines across the gaps. */
    static InputFunction withMeans(Frames frames, double[] means, double tailPerMin) {
        List<Piece> chain = new ArrayList<>();
        double endMin = 0;
        double endValue = 0;
        for (int n = 0; n < means.length; n++) {
            Frames.Frame frame = frames.get(n);
            double length = frame.durationMin();
            double decay = frames.decayPerMin();
            double centre = Exponentials.convolved(length, decay, decay, 0) / Exponentials.convolved(length, decay, 0);
            double slope = slope(frames, means, n);
            double startValue = means[n] - slope * centre;
            if (frame.startMin() > endMin) {
                chain.add(line(endMin, endValue, frame.startMin(), startValue));
            }
            chain.add(new Piece(frame.startMin(), startValue, slope, 0));
            endMin = frame.endMin();
            endValue = startValue + slope * length;
        }
        return ended(chain, endMin, endValue, tailPerMin);
    }

    /** The harmonic mean of the slopes to both neighbours, and 0 at a turn, so that no line overshoots far. */
    private static double slope(Frames frames, double[] means, int n) {
        if (means.length == 1) {
            return 0;
        }
        double before = n == 0 ? means[0] * 2 / frames.get(0).durationMin() : secant(frames, means, n - 1);
        double after = n == means.length - 1 ? before : secant(frames, means, n);
        double slope = before * after > 0 ? 2 * before * after / (before + after) : 0;
        double steepest = 2 * Math.abs(means[n]) / frames.get(n).durationMin();
        return Math.max(-steepest, Math.min(steepest, slope));
    }

    private static double secant(Frames frames, double[] means, int n) {
        return (means[n + 1] - means[n])
                / (frames.get(n + 1).midMin() - frames.get(n).midMin());
    }

    private static Piece line(double fromMin, double from, double toMin, double to) {
        return new Piece(fromMin, from, (to - from) / (toMin - fromMin), 0);
    }

    private static InputFunction ended(List<Piece> chain, double endMin, double value, double tailPerMin) {
        chain.add(new Piece(endMin, value, 0, tailPerMin));
        List<List<Piece>> chains = List.of(List.copyOf(chain));
        return () -> chains;
    }
}
