package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/** Measurements over time, in order: samples at instants, or the means of frames. There is at least one. */
public final class Readings {
    /** A population input is scaled to the measurements from this time on, when the bolus has mixed. */
    private static final double MIXED_MIN = 10;

    private final double[] timesMin;
    private final double[] values;
    private final @Nullable Frames frames;

    private Readings(double[] timesMin, double[] values, @Nullable Frames frames) {
        if (values.length == 0 || values.length != timesMin.length) {
            throw new IllegalArgumentException(values.length + " values for " + timesMin.length + " times");
        }
        this.timesMin = timesMin;
        this.values = values;
        this.frames = frames;
    }

    /** In any order. Samples at one time are averaged. */
    public static Readings ofSamples(double[] timesMin, double[] values) {
        Map<Double, Double> means = IntStream.range(0, values.length)
                .boxed()
                .collect(Collectors.groupingBy(
                        n -> timesMin[n] + 0.0, TreeMap::new, Collectors.averagingDouble(n -> values[n])));
        return new Readings(
                means.keySet().stream().mapToDouble(Double::doubleValue).toArray(),
                means.values().stream().mapToDouble(Double::doubleValue).toArray(),
                null);
    }

    /** These samples and others, as from two ways of drawing blood. */
    public Readings and(Readings other) {
        return ofSamples(
                DoubleStream.concat(Arrays.stream(timesMin), Arrays.stream(other.timesMin))
                        .toArray(),
                DoubleStream.concat(Arrays.stream(values), Arrays.stream(other.values))
                        .toArray());
    }

    /** Frames whose mean is NaN are left out. */
    public static Readings ofFrames(Frames frames, double[] means) {
        int[] kept = IntStream.range(0, means.length)
                .filter(n -> !Double.isNaN(means[n]))
                .toArray();
        Frames left = new Frames(Arrays.stream(kept).mapToObj(frames::get).toList(), frames.decayPerMin());
        return new Readings(
                left.each(Frames.Frame::midMin),
                Arrays.stream(kept).mapToDouble(n -> means[n]).toArray(),
                left);
    }

    public int count() {
        return values.length;
    }

    /** A sample's time, or a frame's middle. */
    public double timeMin(int n) {
        return timesMin[n];
    }

    public double value(int n) {
        return values[n];
    }

    public double[] values() {
        return values.clone();
    }

    /** The first measurement that holds the highest value. */
    public int peak() {
        return IntStream.range(0, count()).reduce(0, (best, n) -> values[n] > values[best] ? n : best);
    }

    public boolean areFrames() {
        return frames != null;
    }

    public Frames frames() {
        return Objects.requireNonNull(frames);
    }

    public double startMin() {
        return frames == null ? timesMin[0] : frames.get(0).startMin();
    }

    public double endMin() {
        return frames == null ? timesMin[count() - 1] : frames.endMin();
    }

    /** On straight lines between the measurements, and level beyond them. */
    public double at(double tMin) {
        int found = Arrays.binarySearch(timesMin, tMin);
        int next = found >= 0 ? found : -found - 1;
        if (found >= 0 || next == 0 || next == count()) {
            return values[Math.min(next, count() - 1)];
        }
        double along = (tMin - timesMin[next - 1]) / (timesMin[next] - timesMin[next - 1]);
        return values[next - 1] + along * (values[next] - values[next - 1]);
    }

    /** Each value times a function of its time. */
    public Readings times(DoubleUnaryOperator factor) {
        double[] product = new double[count()];
        Arrays.setAll(product, n -> values[n] * factor.applyAsDouble(timesMin[n]));
        return new Readings(timesMin, product, frames);
    }

    /** The input function that they measure. */
    public Inputs input(Inputs.Shape shape) {
        return frames == null ? Inputs.fromSamples(timesMin, values, shape) : Inputs.fromFrames(frames, values, shape);
    }

    /** A population's input, scaled so that its sum over the measurements from 10 min on is theirs. */
    public InputFunction scale(InputFunction population) {
        double[] expected =
                frames == null ? Arrays.stream(timesMin).map(population::at).toArray() : population.means(frames);
        double measured = 0;
        double typical = 0;
        for (int n = 0; n < count(); n++) {
            double weight = timesMin[n] < MIXED_MIN
                    ? 0
                    : frames == null ? 1 : frames.get(n).durationMin();
            measured += weight * values[n];
            typical += weight * expected[n];
        }
        if (!(measured > 0 && typical > 0)) {
            throw new InputException("A population input is scaled to the blood from " + Numbers.plain(MIXED_MIN)
                    + " min on, and no activity was measured then. Give a later sample.");
        }
        return population.scaled(measured / typical);
    }
}
