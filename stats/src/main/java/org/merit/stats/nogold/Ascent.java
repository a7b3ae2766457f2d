package org.merit.stats.nogold;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.stats.Matrices;

/** Maximises a function within a box, by BFGS on the coordinates that are not held at a bound. */
final class Ascent {
    private static final int MAX_STEPS = 1000;
    /** No coordinate moves further in one step. */
    private static final double MAX_MOVE = 1;
    /** A step that fails though it expected this much gain is tried again, with the curvature guessed afresh. */
    private static final double NEGLIGIBLE = 0.01;

    @SuppressWarnings("ArrayRecordComponent")
    record Point(double[] x, double value, double[] gradient) {}

    private final Function<double[], Point> function;
    private final Function<double[], double[][]> guess;
    private final double[] lower;
    private final double[] upper;
    /** The estimate of minus the Hessian. */
    private double[][] curvature;

    private Point point;
    private boolean converged;

    /** Begins at a start, with a way to guess minus the Hessian at any point. */
    Ascent(
            Function<double[], Point> function,
            double[] lower,
            double[] upper,
            double[] start,
            Function<double[], double[][]> guess) {
        this.function = function;
        this.lower = lower;
        this.upper = upper;
        this.guess = guess;
        point = function.apply(moved(start, start, 0));
        curvature = guess.apply(point.x);
    }

    double[] x() {
        return point.x;
    }

    double value() {
        return point.value;
    }

    boolean converged() {
        return converged;
    }

    /** Climbs until two steps running expect to gain less than the tolerance. */
    Ascent run(double tolerance) {
        converged = false;
        return advance(tolerance, MAX_STEPS);
    }

    /** Climbs likewise for at most so many steps, unless it has converged already. */
    Ascent advance(double tolerance, int steps) {
        int quiet = 0;
        boolean fresh = false;
        for (int step = 0; step < steps && !converged && Double.isFinite(point.value); step++) {
            double[] direction = direction();
            double gain = Matrices.dot(direction, point.gradient) / 2;
            quiet = gain < tolerance ? quiet + 1 : 0;
            Point next = quiet == 2 ? null : search(direction);
            if (next != null) {
                update(next);
                point = next;
                fresh = false;
            } else if (gain < NEGLIGIBLE || fresh) {
                converged = true;
            } else {
                curvature = guess.apply(point.x);
                fresh = true;
            }
        }
        return this;
    }

    /** The Newton step, with each coordinate that it would take out of the box stopped at its bound. */
    private double[] direction() {
        int size = lower.length;
        double[][] system = Matrices.copy(curvature);
        double[] force = point.gradient.clone();
        double[] base = new double[size];
        boolean[] held = new boolean[size];
        for (int i = 0; i < size; i++) {
            if (point.x[i] == (force[i] < 0 ? lower[i] : upper[i])) {
                hold(system, force, held, i);
            }
        }
        while (true) {
            double[] step = Matrices.solve(Matrices.cholesky(system, 1e-6), force);
            int first = -1;
            double share = 1;
            for (int i = 0; i < size; i++) {
                double room = (step[i] < 0 ? lower[i] : upper[i]) - point.x[i] - base[i];
                if (!held[i] && Math.abs(room) < share * Math.abs(step[i])) {
                    share = Math.abs(room / step[i]);
                    first = i;
                }
            }
            for (int i = 0; i < size; i++) {
                base[i] += share * step[i];
                force[i] *= 1 - share;
            }
            if (first < 0) {
                return base;
            }
            hold(system, force, held, first);
        }
    }

    private static void hold(double[][] system, double[] force, boolean[] held, int i) {
        for (int j = 0; j < force.length; j++) {
            system[i][j] = i == j ? 1 : 0;
            system[j][i] = system[i][j];
        }
        force[i] = 0;
        held[i] = true;
    }

    /** Backtracks to a point that is enough higher, or gives null. */
    private @Nullable Point search(double[] direction) {
        double slope = Matrices.dot(direction, point.gradient);
        double length = 1;
        for (double move : direction) {
            length = Math.min(length, MAX_MOVE / Math.abs(move));
        }
        for (int trial = 0; trial < 30 && length * slope > 1e-7; trial++) {
            Point next = function.apply(moved(point.x, direction, length));
            double gain = next.value - point.value;
            if (gain > 1e-4 * length * slope) {
                return next;
            }
            double parabola = length * slope / (2 * (length * slope - gain));
            length *= parabola > 0.1 ? parabola : 0.1;
        }
        return null;
    }

    private double[] moved(double[] from, double[] direction, double length) {
        double[] x = new double[from.length];
        for (int i = 0; i < x.length; i++) {
            x[i] = from[i] + length * direction[i];
            if (x[i] < lower[i] + 1e-12) {
                x[i] = lower[i];
            } else if (x[i] > upper[i] - 1e-12) {
                x[i] = upper[i];
            }
        }
        return x;
    }

    /** The BFGS update, with Powell's damping to keep the curvature positive. */
    private void update(Point next) {
        int size = lower.length;
        double[] step = new double[size];
        double[] change = new double[size];
        for (int i = 0; i < size; i++) {
            step[i] = next.x[i] - point.x[i];
            change[i] = point.gradient[i] - next.gradient[i];
        }
        double[] expected = Matrices.times(curvature, step);
        double assumed = Matrices.dot(step, expected);
        double found = Matrices.dot(step, change);
        if (found < 0.2 * assumed) {
            double share = 0.8 * assumed / (assumed - found);
            for (int i = 0; i < size; i++) {
                change[i] = share * change[i] + (1 - share) * expected[i];
            }
            found = 0.2 * assumed;
        }
        for (int i = 0; i < size; i++) {
            double added = change[i] / found;
            double removed = expected[i] / assumed;
            for (int j = 0; j < size; j++) {
                curvature[i][j] += added * change[j] - removed * expected[j];
            }
        }
    }
}
