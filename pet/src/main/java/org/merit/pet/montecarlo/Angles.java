package org.merit.pet.montecarlo;

import java.util.stream.IntStream;

/** Trigonometry from tables, good to 1e-6 and the same on every processor. Angles are in turns. */
final class Angles {
    private static final int STEPS = 1024;
    private static final double STEP_RADIANS = 2 * Math.PI / STEPS;
    private static final double[] COSINE = IntStream.range(0, STEPS)
            .mapToDouble(n -> StrictMath.cos((n + 0.5) * STEP_RADIANS))
            .toArray();

    /** The angle from +y of the point on the right half of the square {@code |x| + |y| = 1}, by its height. */
    private static final double[] FROM_TOP = IntStream.rangeClosed(0, 2 * STEPS + 1)
            .mapToDouble(n -> (double) n / STEPS - 1)
            .map(y -> StrictMath.atan2(1 - Math.abs(y), y) / (2 * Math.PI))
            .toArray();

    private Angles() {}

    /** Of the angle {@code bits / 2^32}. */
    static double cos(int bits) {
        int step = bits >>> 22;
        double rest = ((bits & 0x3FFFFF) * 0x1p-22 - 0.5) * STEP_RADIANS;
        return COSINE[step] * (1 - rest * rest / 2) + COSINE[(step + STEPS / 4) & (STEPS - 1)] * rest;
    }

    static double sin(int bits) {
        return cos(bits - (1 << 30));
    }

    /** The angle of a point from +x towards +y, from -0.25 to 0.75. */
    static double of(double x, double y) {
        double place = (y / (Math.abs(x) + Math.abs(y)) + 1) * STEPS;
        int step = (int) place;
        return 0.25 - Math.copySign(FROM_TOP[step] + (place - step) * (FROM_TOP[step + 1] - FROM_TOP[step]), x);
    }
}
