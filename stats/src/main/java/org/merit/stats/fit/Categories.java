package org.merit.stats.fit;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.merit.stats.figure.Curve;
import org.merit.stats.study.Reading;

/** How many normal and diseased cases fell in each ordered category, from the lowest rating up. */
final class Categories {
    /** By class (normal, diseased), then category. */
    private final int[][] counts;
    /** The lowest rating of each category. */
    private final double[] floors;

    private Categories(int[][] counts, double[] floors) {
        this.counts = counts;
        this.floors = floors;
    }

    /** A category for each distinct rating of the cases read. */
    static Categories of(Reading reading) {
        int[] read =
                IntStream.range(0, reading.cases().size()).filter(reading::read).toArray();
        double[] floors = Arrays.stream(read)
                .mapToDouble(reading::rating)
                .sorted()
                .distinct()
                .toArray();
        Categories all = new Categories(new int[2][floors.length], floors);
        for (int k : read) {
            all.counts[reading.cases().diseased(k) ? 1 : 0][all.holding(reading.rating(k))]++;
        }
        return all;
    }

    int holding(double rating) {
        int at = Arrays.binarySearch(floors, rating);
        return at >= 0 ? at : -at - 2;
    }

    int size() {
        return floors.length;
    }

    int count(int truth, int category) {
        return counts[truth][category];
    }

    int count(int category) {
        return counts[0][category] + counts[1][category];
    }

    int total(int truth) {
        return Arrays.stream(counts[truth]).sum();
    }

    /** Joins neighbours that hold only one and the same class, which leaves the fitted parameters as they are. */
    Categories runs() {
        return joined(r -> (counts[0][r] > 0 || counts[0][r - 1] > 0) && (counts[1][r] > 0 || counts[1][r - 1] > 0));
    }

    /** At most this many categories. They are finest at the ends, where one case moves the curve most. */
    Categories pooled(int most) {
        IntUnaryOperator pool = r -> (int) (most * Math.acos(1 - (2.0 * r + 1) / size()) / Math.PI);
        return size() <= most ? this : joined(r -> pool.applyAsInt(r) > pool.applyAsInt(r - 1));
    }

    /** The same categories, empty or not, less one case. */
    Categories without(int truth, int category) {
        int[][] fewer = {counts[0].clone(), counts[1].clone()};
        fewer[truth][category]--;
        return new Categories(fewer, floors);
    }

    /** The categories that hold a case and lie above another that does: those with a threshold below them. */
    int[] openings() {
        return IntStream.range(0, size()).filter(r -> count(r) > 0).skip(1).toArray();
    }

    Categories withoutEmpty() {
        int[] openings = openings();
        return joined(r -> Arrays.binarySearch(openings, r) >= 0);
    }

    private Categories joined(IntPredicate opens) {
        int[][] sums = new int[2][size()];
        double[] starts = new double[size()];
        int count = 0;
        for (int r = 0; r < size(); r++) {
            if (r == 0 || opens.test(r)) {
                starts[count++] = floors[r];
            }
            sums[0][count - 1] += counts[0][r];
            sums[1][count - 1] += counts[1][r];
        }
        return new Categories(
                new int[][] {Arrays.copyOf(sums[0], count), Arrays.copyOf(sums[1], count)},
                Arrays.copyOf(starts, count));
    }

    /** The empirical ROC curve. */
    Curve points() {
        return new Curve(fractions(0), fractions(1));
    }

    /**
     * What stands in for a fit when no operating point is inside the unit square. Points on both the left and the top
     * edge drive every model to the perfect curve. Otherwise the models are undetermined, and the points themselves serve.
     */
    Curve limit() {
        double[] fpf = fractions(0);
        double[] tpf = fractions(1);
        boolean left = IntStream.range(0, fpf.length).anyMatch(i -> fpf[i] == 0 && tpf[i] > 0);
        boolean top = IntStream.range(0, fpf.length).anyMatch(i -> tpf[i] == 1 && fpf[i] < 1);
        return left && top ? new Curve(new double[] {0, 0, 1}, new double[] {0, 1, 1}) : points();
    }

    /** The share of a class that lies in the top 0, 1, 2, … categories: one coordinate of the operating points. */
    private double[] fractions(int truth) {
        double total = total(truth);
        double[] fractions = new double[size() + 1];
        int above = 0;
        for (int i = 1; i <= size(); i++) {
            above += counts[truth][size() - i];
            fractions[i] = above / total;
        }
        return fractions;
    }

    /** How many operating points lie strictly inside the unit square. */
    int innerPoints() {
        double[] fpf = fractions(0);
        double[] tpf = fractions(1);
        return (int) IntStream.range(0, size())
                .filter(i -> fpf[i] > 0 && fpf[i] < 1 && tpf[i] > 0 && tpf[i] < 1)
                .count();
    }

    /** The distance between two unit normals that have these categories' empirical area. */
    double separation() {
        double area = Math.max(0.001, Math.min(0.999, points().area()));
        return Math.sqrt(2) * NormalDistribution.of(0, 1).inverseCumulativeProbability(area);
    }

    /** Σ n ln(n / class size): the log-likelihood of a model that fits these categories exactly. */
    double saturatedLogLikelihood() {
        double sum = 0;
        for (int truth = 0; truth < 2; truth++) {
            double total = total(truth);
            for (int n : counts[truth]) {
                sum += n == 0 ? 0 : n * Math.log(n / total);
            }
        }
        return sum;
    }
}
