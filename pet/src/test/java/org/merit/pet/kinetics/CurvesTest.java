package org.merit.pet.kinetics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Seed;

class CurvesTest {
    static final Frames FRAMES = Frames.lasting(
            0, 1 / 6.0, 1 / 6.0, 1 / 6.0, 1 / 6.0, 1 / 6.0, 1 / 6.0, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 2, 2, 5, 5, 5, 5, 5,
            5, 5, 5, 5, 5);

    /** Runge-Kutta on the model's own equations, with a third state for the frame's decaying area. */
    private static double[] integrated(Rates k, DoubleUnaryOperator input, Frames frames) {
        double[] state = new double[3];
        double[] means = new double[frames.count()];
        double decay = frames.decayPerMin();
        for (int n = 0; n < means.length; n++) {
            Frames.Frame frame = frames.get(n);
            int steps = 400;
            double h = frame.durationMin() / steps;
            state[2] = 0;
            for (int step = 0; step < steps; step++) {
                double[] slope = new double[3];
                double[] sum = new double[3];
                for (int stage = 0; stage < 4; stage++) {
                    double part = stage == 0 ? 0 : stage == 3 ? h : h / 2;
                    double t = frame.startMin() + step * h + part;
                    double free = state[0] + part * slope[0];
                    double bound = state[1] + part * slope[1];
                    double plasma = input.applyAsDouble(t);
                    slope[0] = k.k1() * plasma - (k.k2() + k.k3()) * free + k.k4() * bound;
                    slope[1] = k.k3() * free - k.k4() * bound;
                    slope[2] = ((1 - k.vB()) * (free + bound) + k.vB() * plasma) * Math.exp(-decay * t);
                    for (int i = 0; i < 3; i++) {
                        sum[i] += slope[i] * (stage % 3 == 0 ? 1 : 2);
                    }
                }
                Arrays.setAll(state, i -> state[i] + h * sum[i] / 6);
            }
            means[n] = state[2] * decay / (Math.exp(-decay * frame.startMin()) - Math.exp(-decay * frame.endMin()));
        }
        return means;
    }

    private static double feng(double t) {
        return (851.1225 * t - 21.8798 - 20.8113) * Math.exp(-4.1339 * t)
                + 21.8798 * Math.exp(-0.1191 * t)
                + 20.8113 * Math.exp(-0.0104 * t);
    }

    static void assertNear(double[] actual, double[] expected, double relative) {
        for (int n = 0; n < expected.length; n++) {
            assertThat(actual[n]).as("frame " + n).isCloseTo(expected[n], withinPercentage(100 * relative));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void framesMatchTheDifferentialEquationsUnderDecay(int seed) {
        UniformRandomProvider random = new Seed(seed).random();
        Rates rates = new Rates(
                random.nextDouble(), random.nextDouble(), random.nextDouble(0.2), random.nextDouble(0.1), 0.07);
        Frames frames = FRAMES.withHalfLifeS(seed == 1 ? 122 : 1220);
        assertNear(rates.means(Blood.of(Feng.FDG), frames), integrated(rates, CurvesTest::feng, frames), 1e-7);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-15, -1e-12, 1e-9, -1e-6, 1e-3})
    void aRateMayMeetOneOfTheInputs(double gap) {
        Frames frames = FRAMES.withHalfLifeS(6586);
        for (double lambda : new double[] {4.1339, 0.1191, 0.0104}) {
            Rates rates = new Rates(0.3, lambda + gap, 0, 0, 0);
            assertNear(rates.means(Blood.of(Feng.FDG), frames), integrated(rates, CurvesTest::feng, frames), 1e-7);
        }
    }

    @Test
    void equalRatesGiveTheLimit() {
        double t = 7;
        assertThat(Exponentials.convolved(t, 0.3, 0.3)).isCloseTo(t * Math.exp(-0.3 * t), within(1e-15));
        assertThat(Exponentials.convolved(t, 0.3, 0.3, 0.3 + 1e-14))
                .isCloseTo(t * t * Math.exp(-0.3 * t) / 2, within(1e-12));
    }

    @Test
    void samplesAreJoinedExactly() {
        InputFunction input = Inputs.fromSamples(new double[] {1, 10, 60}, new double[] {90, 18, 8})
                .function();
        DoubleUnaryOperator lines = t -> t < 1 ? 90 * t : t < 10 ? 98 - 8 * t : 20 - t / 5;
        Rates rates = new Rates(0.2, 0.3, 0.05, 0.02, 0.04);
        Frames frames = FRAMES.withHalfLifeS(1220);
        assertNear(rates.means(Blood.of(input), frames), integrated(rates, lines, frames), 1e-7);
        assertThat(input.integral(10)).isCloseTo(45 + 9 * 54, within(1e-10));
        assertThat(input.delayed(2).scaled(3).at(2.5)).isCloseTo(135, within(1e-10));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void fengsFunctionIsFoundFromItsFrames(int seed) {
        UniformRandomProvider random = new Seed(seed).random();
        Feng truth = new Feng(
                random.nextDouble(300, 1200),
                random.nextDouble(10, 40),
                random.nextDouble(10, 30),
                random.nextDouble(2, 6),
                random.nextDouble(0.08, 0.4),
                random.nextDouble(0.005, 0.02),
                seed % 2 * random.nextDouble(0.6));
        InputFunction found = Inputs.fromFrames(FRAMES, truth.means(FRAMES)).function();
        for (double t : new double[] {0.8, 2, 22.5, 57.5}) {
            assertThat(found.at(t)).isCloseTo(truth.at(t), withinPercentage(1e-5));
            assertThat(found.integral(t)).isCloseTo(truth.integral(t), withinPercentage(1e-5));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GUIDED", "LINEAR"})
    void anInputKeepsItsNoisyMeasurements(Inputs.Shape shape) {
        UniformRandomProvider random = new Seed(5).random();
        Frames frames = FRAMES.withHalfLifeS(1220);
        double[] noisy = Arrays.stream(Feng.FDG.means(frames))
                .map(value -> value * random.nextDouble(0.96, 1.04))
                .toArray();
        assertNear(Inputs.fromFrames(frames, noisy, shape).function().means(frames), noisy, 1e-10);
        double[] times = frames.each(Frames.Frame::midMin);
        InputFunction sampled = Inputs.fromSamples(times, noisy, shape).function();
        assertNear(Arrays.stream(times).map(sampled::at).toArray(), noisy, 1e-10);
    }

    @Test
    void overlappingFramesAreRefused() {
        assertThatThrownBy(() -> Frames.of(new double[] {0, 0.5}, new double[] {1, 2}))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Frame 2");
    }
}
