package org.merit.stats.nogold.verdict;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.merit.stats.Holm;

/**
 * Whether the methods are straight-line functions of each other, by pairs. A quadratic term in a plain regression
 * will not do, since noise in the regressor bends it; here the sum of the other methods is the instrument. The test
 * assumes independent noise, needs three methods, and cannot see a curve that all methods share.
 */
public record Linearity(List<Pair> pairs) {
    /** Two methods by number, their standard normal statistic, and its p before and after Holm's adjustment. */
    public record Pair(int first, int second, double z, double p, double adjustedP) {}

    public Linearity {
        pairs = List.copyOf(pairs);
    }

    static Linearity of(Columns columns) {
        List<Pair> raw = new ArrayList<>();
        for (int i = 0; i < columns.methods(); i++) {
            for (int j = i + 1; j < columns.methods(); j++) {
                Check check = Check.twoSided(z(columns, i, j));
                raw.add(new Pair(i, j, check.statistic(), check.p(), Double.NaN));
            }
        }
        double[] adjusted = Holm.adjust(raw.stream().mapToDouble(Pair::p).toArray());
        List<Pair> pairs = new ArrayList<>();
        for (Pair pair : raw) {
            pairs.add(new Pair(pair.first(), pair.second(), pair.z(), pair.p(), adjusted[pairs.size()]));
        }
        return new Linearity(pairs);
    }

    private static double z(Columns columns, int i, int j) {
        double[] others = new double[columns.cases()];
        for (int k = 0; k < columns.methods(); k++) {
            others = Vectors.plus(others, k == i || k == j ? 0 : 1, columns.of(k));
        }
        double shared = Vectors.dot(columns.of(j), others);
        double[] gap = Vectors.plus(columns.of(i), -Vectors.dot(columns.of(i), others) / shared, columns.of(j));
        double[] square = Vectors.centred(Vectors.times(others, others));
        double[] bend = Vectors.plus(square, -Vectors.dot(square, columns.of(j)) / shared, others);
        return columns.patients().z(Vectors.times(gap, bend));
    }

    /** The smallest adjusted p; 1 with no pairs. */
    public double p() {
        return pairs.stream().mapToDouble(Pair::adjustedP).min().orElse(1);
    }

    /** The methods in every pair rejected at 5%: one culprit, two when a single pair fails, or none. */
    public List<Integer> culprits() {
        List<Pair> rejected =
                pairs.stream().filter(pair -> pair.adjustedP() < Checks.HINT).toList();
        return rejected.stream()
                .limit(1)
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .filter(k -> rejected.stream().allMatch(pair -> pair.first() == k || pair.second() == k))
                .toList();
    }

    double largestSquare() {
        return pairs.stream().mapToDouble(pair -> pair.z() * pair.z()).max().orElse(0);
    }
}
