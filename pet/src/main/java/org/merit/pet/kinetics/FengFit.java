package org.merit.pet.kinetics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Fits Feng's function to measurements: Levenberg-Marquardt over its rates and delay, with the amplitudes solved at each step. */
final class FengFit {
    private static final int MOST_STEPS = 100;
    private static final double STEP = 1e-7;

    private final Function<InputFunction, double[]> measure;
    private final double[] scales;
    private final double[] target;

    /** The logs of the three rates and the delay, with the amplitudes and scaled residuals there. */
    private static final class Point {
        private final double[] x;
        private final double[] amplitudes;
        private final double[] residuals;
        private final double rss;

        Point(double[] x, double[] amplitudes, double[] residuals) {
            this.x = x;
            this.amplitudes = amplitudes;
            this.residuals = residuals;
            this.rss = Basis.dot(residuals, residuals);
        }
    }

    /**
     * The best function.
     *
     * @param misfit the root mean square of its errors, each relative to the measurement plus a twentieth of the peak
     */
    record Best(Feng feng, double misfit) {}

    private FengFit(double[] values, Function<InputFunction, double[]> measure) {
        this.measure = measure;
        double peak = Arrays.stream(values).max().orElseThrow();
        scales = Arrays.stream(values)
                .map(value -> 1 / (Math.max(0, value) + peak / 20))
                .toArray();
        target = scaled(values.clone());
    }

    /** {@code measure} gives what would have been measured of a function. Empty if no fit has positive amplitudes. */
    static Optional<Best> of(double[] timesMin, double[] values, Function<InputFunction, double[]> measure) {
        FengFit fit = new FengFit(values, measure);
        int top = IntStream.range(0, values.length)
                .boxed()
                .max(Comparator.comparingDouble(n -> values[n]))
                .orElseThrow();
        double peakMin = Math.max(timesMin[top], 0.02);
        double lastMin = Math.max(timesMin[values.length - 1], 2 * peakMin);
        List<Point> ends = new ArrayList<>();
        for (double rise : new double[] {1, 0.6, 0.3}) {
            for (double middle : new double[] {0.02, 0.15}) {
                double fast = -StrictMath.log(rise * peakMin);
                double[] start = {
                    fast, -StrictMath.log(middle * lastMin), StrictMath.log(0.5 / lastMin), (1 - rise) * peakMin
                };
                ends.add(fit.descend(fit.at(start)));
            }
        }
        return ends.stream()
                .filter(end -> Arrays.stream(end.amplitudes).allMatch(a -> a >= 0 && a < 1e30)
                        && Arrays.stream(end.amplitudes).sum() > 0)
                .min(Comparator.comparingDouble(end -> end.rss))
                .map(end -> new Best(feng(end.amplitudes, end.x), Math.sqrt(end.rss / values.length)));
    }

    private Point descend(Point start) {
        Point here = start;
        double damping = 1e-2;
        for (int step = 0; step < MOST_STEPS && damping < 1e6; step++) {
            double[] move = Columns.damped(jacobian(here), damping).solve(here.residuals);
            double[] x = here.x.clone();
            for (int j = 0; j < x.length; j++) {
                double limited = Double.isNaN(move[j]) ? 0 : Math.max(-1, Math.min(1, move[j]));
                x[j] = j < 3 ? Math.max(-20, Math.min(5, x[j] + limited)) : Math.min(900, x[j] + limited);
            }
            Point next = at(x);
            if (next.rss < here.rss && next.rss > here.rss * (1 - 1e-9)) {
                return next;
            }
            damping *= next.rss < here.rss ? 0.2 : 8;
            here = next.rss < here.rss ? next : here;
        }
        return here;
    }

    private double[][] jacobian(Point here) {
        double[][] columns = new double[here.x.length][target.length];
        for (int j = 0; j < columns.length; j++) {
            double[] x = here.x.clone();
            x[j] += STEP;
            double[] moved = at(x).residuals;
            Arrays.setAll(columns[j], n -> (here.residuals[n] - moved[n]) / STEP);
        }
        return columns;
    }

    private Point at(double[] x) {
        double[][] terms = new double[3][];
        for (int term = 0; term < 3; term++) {
            double[] only = new double[3];
            only[term] = 1;
            terms[term] = scaled(measure.apply(feng(only, x)));
        }
        double[] amplitudes = Columns.damped(terms, 1e-20).solve(target);
        double[] residuals = new double[target.length];
        Arrays.setAll(
                residuals,
                n -> target[n]
                        - amplitudes[0] * terms[0][n]
                        - amplitudes[1] * terms[1][n]
                        - amplitudes[2] * terms[2][n]);
        return new Point(x, amplitudes, residuals);
    }

    private double[] scaled(double[] values) {
        Arrays.setAll(values, n -> values[n] * scales[n]);
        return values;
    }

    /** The slower of the two tails comes last. */
    private static Feng feng(double[] a, double[] x) {
        int second = x[1] >= x[2] ? 1 : 2;
        return new Feng(
                a[0],
                a[second],
                a[3 - second],
                StrictMath.exp(x[0]),
                StrictMath.exp(x[second]),
                StrictMath.exp(x[3 - second]),
                Math.min(900, x[3]));
    }
}
