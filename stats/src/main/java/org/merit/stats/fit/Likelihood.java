package org.merit.stats.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** The likelihood of ordered categories under a family of curves, one multinomial for each class, and its maxima. */
final class Likelihood {
    private static final int MAX_STEPS = 300;
    private static final double CLOSE_ENOUGH = 1e-11;
    private static final double LEAST_RIDGE = 1e-9;
    /** Every start is tried on no more categories than this; only the maxima found go on to the rest. */
    private static final int SEARCHED_CATEGORIES = 150;

    private final Family family;
    private final Categories categories;
    private final int thresholds;

    Likelihood(Family family, Categories categories) {
        this.family = family;
        this.categories = categories;
        thresholds = categories.size() - 1;
    }

    /** The distinct local maxima that the family's starts lead to, the highest first. */
    List<Maximum> maxima() {
        List<double[]> starts = categories.size() <= SEARCHED_CATEGORIES
                ? family.starts(categories.separation())
                : new Likelihood(family, categories.pooled(SEARCHED_CATEGORIES))
                        .maxima().stream().map(Maximum::nudged).toList();
        List<Maximum> found = new ArrayList<>();
        for (double[] start : starts) {
            Maximum one = climb(start);
            if (Double.isFinite(one.logLikelihood) && found.stream().noneMatch(one::same)) {
                found.add(one);
            }
        }
        found.sort(Comparator.comparingDouble(maximum -> -maximum.logLikelihood));
        return found;
    }

    /** Climbs from the thresholds at which the start's curve gives each category its share of all cases. */
    private Maximum climb(double[] coordinates) {
        Family.Member curve = family.at(coordinates, false);
        double total = (double) categories.total(0) + categories.total(1);
        double prevalence = categories.total(1) / total;
        double above = total - categories.count(0);
        double reach = curve.above(Math.max(-Family.Member.FAR, curve.lowestThreshold()), prevalence);
        double scale = reach > above / total ? 1 / total : 0.98 * reach / above;
        double[] start = new double[thresholds];
        for (int r = 0; r < thresholds; r++) {
            start[r] = curve.threshold(above * scale, prevalence);
            above -= categories.count(r + 1);
        }
        return climb(start, coordinates);
    }

    /** Climbs from a maximum of nearly the same categories, whose thresholds {@code kept} remain. */
    Maximum climb(Maximum near, int[] kept) {
        double[] start = Arrays.stream(kept).mapToDouble(r -> near.unknowns[r]).toArray();
        Maximum warm = climb(start, near.nudged());
        return Double.isFinite(warm.logLikelihood) ? warm : climb(near.nudged());
    }

    /** Newton's method, with a ridge where the surface is not concave and shorter steps where it overshoots. */
    private Maximum climb(double[] startThresholds, double[] startCoordinates) {
        double[] at = DoubleStream.concat(Arrays.stream(startThresholds), Arrays.stream(startCoordinates))
                .toArray();
        double height = height(at);
        double ridge = LEAST_RIDGE;
        for (int i = 0; i < MAX_STEPS && Double.isFinite(height); i++) {
            NewtonSystem system = new NewtonSystem(family.at(coordinates(at), true), categories, at);
            double[] step = system.step(ridge);
            while (step == null && ridge < 1e12) {
                ridge = Math.max(1e-4, 4 * ridge);
                step = system.step(2 * ridge) == null ? null : system.step(4 * ridge);
            }
            if (step == null || system.promise(step) < CLOSE_ENOUGH) {
                break;
            }
            double length = 1;
            double next = height(moved(at, step, length));
            while (!(next > height) && length > 1e-9) {
                length /= 2;
                next = height(moved(at, step, length));
            }
            if (!(next > height)) {
                break;
            }
            at = moved(at, step, length);
            family.tidy(at);
            height = next;
            ridge = length < 0.2 ? Math.max(1e-2, 4 * ridge) : Math.max(LEAST_RIDGE, ridge / 10);
        }
        return new Maximum(at, height);
    }

    private static double[] moved(double[] from, double[] step, double length) {
        double[] to = new double[from.length];
        Arrays.setAll(to, i -> from[i] + length * step[i]);
        return to;
    }

    private double[] coordinates(double[] unknowns) {
        return Arrays.copyOfRange(unknowns, thresholds, unknowns.length);
    }

    /** The log-likelihood, or minus infinity where the thresholds are out of order or a case is impossible. */
    private double height(double[] unknowns) {
        Family.Member curve = family.at(coordinates(unknowns), false);
        double[] lower = {1, 1};
        double sum = 0;
        for (int r = 0; r <= thresholds; r++) {
            if (r > 0 && r < thresholds && !(unknowns[r] > unknowns[r - 1])) {
                return Double.NEGATIVE_INFINITY;
            }
            double[] upper = r < thresholds ? curve.fractions(unknowns[r]) : new double[2];
            for (int truth = 0; truth < 2; truth++) {
                int count = categories.count(truth, r);
                sum += count == 0 ? 0 : count * Math.log(lower[truth] - upper[truth]);
            }
            lower = upper;
        }
        return Double.isNaN(sum) ? Double.NEGATIVE_INFINITY : sum;
    }

    /** Where a climb ended. */
    final class Maximum {
        private final double[] unknowns;
        private final double logLikelihood;

        private Maximum(double[] unknowns, double logLikelihood) {
            this.unknowns = unknowns;
            this.logLikelihood = logLikelihood;
        }

        double logLikelihood() {
            return logLikelihood;
        }

        Family.Member curve() {
            return family.at(coordinates(unknowns), false);
        }

        /** The coordinates, moved off a parameter's bound: the slope there is zero, and no climb would leave it. */
        private double[] nudged() {
            return Arrays.stream(coordinates(unknowns))
                    .map(x -> Math.abs(Math.sin(2 * x)) < 0.05 ? x + Math.copySign(0.05, x) : x)
                    .toArray();
        }

        private boolean same(Maximum other) {
            return Math.abs(logLikelihood - other.logLikelihood) < 1e-6;
        }
    }
}
