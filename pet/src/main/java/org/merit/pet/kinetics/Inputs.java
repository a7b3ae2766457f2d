package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;

/**
 * An input function made from measurements.
 *
 * @param feng the fit that gave it its shape; null if there is none
 * @param misfit that fit's typical relative error, or NaN
 */
public record Inputs(InputFunction function, @Nullable Feng feng, double misfit) {
    public static final int MOST_SAMPLES = 20_000;

    /** Feng's function has seven parameters. */
    private static final int LEAST_FOR_FENG = 9;

    /** Between more samples than this there is no shape left to fill in. */
    private static final int MOST_FOR_GUIDE = 300;

    private static final double MOST_MISFIT = 0.05;

    /** How measurements become a curve. */
    public enum Shape {
        /** Through the measurements, bending between them as a fitted Feng function does, if one fits well. */
        GUIDED,
        /** Through the measurements, in straight lines. */
        LINEAR,
        /** A fitted Feng function, which smooths their noise. */
        FENG;

        public static Shape named(String name) {
            return Choices.named(name, "a shape of input", values(), Shape::text);
        }

        /** The spelling in files, tables and options. */
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Inputs fromSamples(double[] timesMin, double[] values) {
        return fromSamples(timesMin, values, Shape.GUIDED);
    }

    /** From values at instants, in order. It rises from 0 at the injection, and goes on as an exponential after the last. */
    public static Inputs fromSamples(double[] timesMin, double[] values, Shape shape) {
        Require.between("The number of blood samples", values.length, 2, MOST_SAMPLES);
        for (int n = 1; n < values.length; n++) {
            if (!(timesMin[n] > timesMin[n - 1])) {
                throw new InputException("The sample at " + Numbers.plain(timesMin[n])
                        + " min does not come after the one before it. Give each time once, in order.");
            }
        }
        return make(
                timesMin,
                values,
                shape,
                input -> Arrays.stream(timesMin).map(input::at).toArray(),
                (heights, tail) -> Polylines.through(timesMin, heights, tail));
    }

    public static Inputs fromFrames(Frames frames, double[] means) {
        return fromFrames(frames, means, Shape.GUIDED);
    }

    /** From the mean of each frame, as an image gives it. Unless the shape is Feng's, every frame keeps its mean. */
    public static Inputs fromFrames(Frames frames, double[] means, Shape shape) {
        if (!frames.startAtInjection()) {
            throw new InputException("The first frame starts at "
                    + Numbers.plain(frames.get(0).startMin())
                    + " min, so the frames miss the input's peak. Give blood samples, or a population input to scale.");
        }
        return make(
                frames.each(Frames.Frame::midMin),
                means,
                shape,
                input -> input.means(frames),
                (heights, tail) -> Polylines.withMeans(frames, heights, tail));
    }

    private interface Joiner {
        InputFunction join(double[] values, double tailPerMin);
    }

    private static Inputs make(
            double[] timesMin, double[] values, Shape shape, Function<InputFunction, double[]> measure, Joiner joiner) {
        double peak = Arrays.stream(values).max().orElseThrow();
        if (!(peak > 0) || !Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new InputException("The input must be finite, and above 0 at some time. Check its values.");
        }
        boolean tried = values.length >= LEAST_FOR_FENG
                && (shape == Shape.FENG || (shape == Shape.GUIDED && values.length <= MOST_FOR_GUIDE));
        FengFit.Best best = tried ? FengFit.of(timesMin, values, measure).orElse(null) : null;
        if (shape == Shape.FENG) {
            if (best == null) {
                throw new InputException("No Feng function fits the input: that takes " + LEAST_FOR_FENG
                        + " or more measurements of a bolus. Use the shape guided or linear.");
            }
            return new Inputs(best.feng(), best.feng(), best.misfit());
        }
        if (best == null || best.misfit() > MOST_MISFIT || invents(best.feng(), peak)) {
            return new Inputs(joiner.join(values, tailPerMin(timesMin, values)), null, Double.NaN);
        }
        double[] left = measure.apply(best.feng());
        Arrays.setAll(left, n -> values[n] - left[n]);
        return new Inputs(best.feng().plus(joiner.join(left, best.feng().lambda3())), best.feng(), best.misfit());
    }

    /** Whether the fit has a peak that the measurements do not show, or has activity before the injection. */
    private static boolean invents(Feng feng, double peak) {
        return feng.at(feng.delayMin() + 1 / feng.lambda1()) > 2 * peak || feng.at(0) > peak / 2;
    }

    /** The rate of fall over the last third of the time; 0 for a curve that does not fall. */
    private static double tailPerMin(double[] timesMin, double[] values) {
        int last = values.length - 1;
        int from = Math.max(0, last - 1);
        while (from > 0 && timesMin[from - 1] >= timesMin[last] * 2 / 3) {
            from--;
        }
        return values[last] > 0 && values[from] > values[last]
                ? StrictMath.log(values[from] / values[last]) / (timesMin[last] - timesMin[from])
                : 0;
    }
}
