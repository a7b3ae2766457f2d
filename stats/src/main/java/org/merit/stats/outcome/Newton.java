package org.merit.stats.outcome;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.merit.stats.Matrices;

/** Maximises a concave log-likelihood, less a ridge penalty, by Newton's method with step halving. */
final class Newton {
    private static final int MOST_STEPS = 100;
    private static final int MOST_HALVINGS = 40;
    private static final double SETTLED = 1e-11;

    /** A parameter that keeps less than this share of its information, given the earlier ones, is redundant. */
    private static final double REDUNDANT = 1e-10;

    /** At a true maximum the next step is rounding; on the way to infinity it is still a few percent. */
    private static final double STILL_MOVING = 1e-4;

    private final Function<double[], Point> likelihood;
    private final int penalised;
    private final double ridge;

    /** The penalty is ridge/2 × the sum of the squares of the first {@code penalised} parameters. */
    Newton(Function<double[], Point> likelihood, int penalised, double ridge) {
        if (!(ridge >= 0 && Double.isFinite(ridge))) {
            throw new IllegalArgumentException("The ridge penalty must be 0 or more: " + ridge);
        }
        this.likelihood = likelihood;
        this.penalised = penalised;
        this.ridge = ridge;
    }

    /** A log-likelihood with its gradient and the lower triangle of its information, summed in place. */
    static final class Point {
        final double[] gradient;
        final double[][] information;
        double value;

        Point(int size) {
            gradient = new double[size];
            information = Matrices.zeros(size, size);
        }
    }

    /** A redundant parameter stays at its start and has a standard error of NaN. */
    record Maximum(
            List<Double> parameters,
            List<Double> errors,
            double value,
            double startValue,
            double scoreChiSquare,
            boolean separated) {
        double parameter(int j) {
            return parameters.get(j);
        }

        double se(int j) {
            return errors.get(j);
        }
    }

    Maximum from(double[] start) {
        double[] at = start;
        Point first = evaluate(at);
        int[] free = free(first.information);
        double[] step = step(first, free);
        double score = Matrices.dot(step, first.gradient);
        Point here = first;
        boolean settled = false;
        for (int count = 0; count < MOST_STEPS && !settled; count++) {
            double noise = SETTLED * (1 + Math.abs(here.value));
            settled = true;
            for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
                double[] next = at.clone();
                for (int j : free) {
                    next[j] += Math.scalb(step[j], -halvings);
                }
                Point there = evaluate(next);
                if (there.value >= here.value - noise) {
                    settled = there.value - here.value <= noise;
                    at = next;
                    here = there;
                    step = step(here, free);
                    break;
                }
            }
        }
        boolean moving = !settled;
        double[] errors = new double[at.length];
        Arrays.fill(errors, Double.NaN);
        double[][] covariance = free.length == 0 ? new double[0][] : Matrices.inverse(root(here.information, free));
        for (int k = 0; k < free.length; k++) {
            int j = free[k];
            errors[j] = Math.sqrt(covariance[k][k]);
            // Far out, the gradient can round to nothing; the information has then all but vanished too.
            moving |= Math.abs(step[j]) > STILL_MOVING * Math.max(1, Math.abs(at[j]))
                    || here.information[j][j] < REDUNDANT * first.information[j][j];
        }
        return new Maximum(
                Arrays.stream(at).boxed().toList(),
                Arrays.stream(errors).boxed().toList(),
                here.value + penalty(at),
                first.value + penalty(start),
                score,
                moving && ridge == 0);
    }

    private double penalty(double[] at) {
        return ridge / 2 * Matrices.dot(at, at, penalised);
    }

    private Point evaluate(double[] at) {
        Point point = likelihood.apply(at);
        point.value -= penalty(at);
        for (int j = 0; j < penalised; j++) {
            point.gradient[j] -= ridge * at[j];
            point.information[j][j] += ridge;
        }
        return point;
    }

    /** The parameters that earlier ones do not determine: Cholesky's method, passing over each vanishing pivot. */
    static int[] free(double[][] information) {
        double[][] low = Matrices.zeros(information.length, information.length);
        for (int i = 0; i < low.length; i++) {
            for (int j = 0; j < i; j++) {
                low[i][j] = low[j][j] == 0 ? 0 : (information[i][j] - Matrices.dot(low[i], low[j], j)) / low[j][j];
            }
            double pivot = information[i][i] - Matrices.dot(low[i], low[i], i);
            low[i][i] = pivot > REDUNDANT * Math.max(1, information[i][i]) ? Math.sqrt(pivot) : 0;
        }
        return IntStream.range(0, low.length).filter(i -> low[i][i] > 0).toArray();
    }

    private static double[][] root(double[][] information, int[] free) {
        double[][] part = Matrices.zeros(free.length, free.length);
        for (int a = 0; a < free.length; a++) {
            for (int b = 0; b <= a; b++) {
                part[a][b] = information[free[a]][free[b]];
            }
        }
        return Matrices.cholesky(part, 1e-10);
    }

    static double[] step(Point point, int[] free) {
        double[] solved = Matrices.solve(
                root(point.information, free),
                Arrays.stream(free).mapToDouble(j -> point.gradient[j]).toArray());
        double[] step = new double[point.gradient.length];
        for (int k = 0; k < free.length; k++) {
            step[free[k]] = solved[k];
        }
        return step;
    }
}
