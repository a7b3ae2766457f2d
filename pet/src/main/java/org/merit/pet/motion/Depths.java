package org.merit.pet.motion;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A range of depths of breath, from 0 at exhale to 1 at inhale. Over a cycle the depth is the fourth power of a sine,
 * so that most time is spent near exhale.
 */
record Depths(double from, double to) {
    static final Depths ALL = new Depths(0, 1);
    static final Depths EXHALE = new Depths(0, 0);
    static final Depths INHALE = new Depths(1, 1);

    /** The share of the time that is spent in this range. */
    double share() {
        return (angle(to) - angle(from)) / (Math.PI / 2);
    }

    /** The mean depth over that time: 3/8 for the whole cycle. */
    double mean() {
        return from == to ? from : (integral(angle(to)) - integral(angle(from))) / (angle(to) - angle(from));
    }

    /** Ranges of equal width. */
    List<Depths> split(int count) {
        double width = to - from;
        return IntStream.range(0, count)
                .mapToObj(n -> new Depths(from + width * n / count, Math.min(to, from + width * (n + 1) / count)))
                .toList();
    }

    private static double angle(double depth) {
        return StrictMath.asin(Math.sqrt(Math.sqrt(depth)));
    }

    private static double integral(double angle) {
        return 3 * angle / 8 - StrictMath.sin(2 * angle) / 4 + StrictMath.sin(4 * angle) / 32;
    }
}
