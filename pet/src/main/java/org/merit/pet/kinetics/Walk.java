package org.merit.pet.kinetics;

import java.util.List;

/** Moves forward in time along a chain of pieces, carrying its convolution with one exponential. Every step is exact. */
final class Walk {
    private final List<Piece> chain;
    private final double beta;
    private final boolean convolves;
    private int piece;
    private double nowMin;
    private double held;

    /** With {@code convolves} false it follows the chain itself, and {@code beta} is not used. */
    Walk(List<Piece> chain, double beta, boolean convolves) {
        this.chain = chain;
        this.beta = beta;
        this.convolves = convolves;
        this.nowMin = chain.get(0).startMin();
    }

    /** Adds the mean of each frame. */
    void addMeans(Frames frames, double[] means) {
        double decay = frames.decayPerMin();
        for (int n = 0; n < means.length; n++) {
            Frames.Frame frame = frames.get(n);
            area(nowMin, frame.startMin(), 0);
            means[n] += area(frame.startMin(), frame.endMin(), decay)
                    / Exponentials.convolved(frame.durationMin(), decay, 0);
        }
    }

    /** Moves on to {@code toMin}, and gives the integral on the way, weighted by the decay since {@code fromMin}. */
    double area(double fromMin, double toMin, double decay) {
        double area = 0;
        while (nowMin < toMin) {
            while (nextStart() <= nowMin) {
                piece++;
            }
            double until = Math.min(toMin, nextStart());
            double step = until - nowMin;
            Piece here = chain.get(piece).from(nowMin);
            double weight = StrictMath.exp(-decay * (nowMin - fromMin));
            if (convolves) {
                area += weight
                        * (held * Exponentials.convolved(step, beta + decay, 0)
                                + here.convolved(step, decay, beta + decay, 0));
                held = held * StrictMath.exp(-beta * step) + here.convolved(step, 0, beta);
            } else {
                area += weight * here.convolved(step, decay, 0);
            }
            nowMin = until;
        }
        return area;
    }

    private double nextStart() {
        return piece + 1 < chain.size() ? chain.get(piece + 1).startMin() : Double.POSITIVE_INFINITY;
    }
}
