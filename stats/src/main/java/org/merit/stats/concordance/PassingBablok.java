package org.merit.stats.concordance;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.Numbers;

/**
 * Passing and Bablok's regression: the median of all pairwise slopes, shifted up by the number below −1. It needs
 * methods that rise together. Its interval counts pairs as independent, so several lesions a patient get none.
 */
public final class PassingBablok {
    /** The time grows with the square of the pairs. */
    public static final int MOST_PAIRS = 50_000;

    private static final String UNBOUNDED = "too few distinct pairs, or too weak an association, to bound the interval";

    private PassingBablok() {}

    public static Line of(Pairs pairs) {
        Optional<String> obstacle = pairs.obstacle();
        if (obstacle.isPresent()) {
            return Line.undefined(obstacle.get());
        }
        if (pairs.size() > MOST_PAIRS) {
            return Line.undefined("Passing-Bablok regression takes at most 50,000 pairs");
        }
        if (!Ranks.riseTogether(pairs.x, pairs.y)) {
            return Line.undefined("Passing-Bablok regression needs methods that rise together");
        }
        double n = pairs.size();
        double reach = Estimate.Z * Math.sqrt(n * (n - 1) * (2 * n + 5) / 18);
        double[] slopes = new Slopes(pairs.x, pairs.y).select(count -> {
            long m = Math.round((count - reach) / 2);
            return new long[] {m, (count + 1) / 2, count / 2 + 1, count - m + 1};
        });
        double slope = (slopes[1] + slopes[2]) / 2;
        return Double.isFinite(slope)
                ? line(pairs, slope, slopes[0], slopes[3])
                : Line.undefined(
                        "the median slope is not finite: too many values of x are equal, or too many slopes fall");
    }

    private static Line line(Pairs pairs, double slope, double lower, double upper) {
        int n = pairs.patients();
        double intercept = intercept(pairs, slope);
        if (n < pairs.size()) {
            String reason = "the interval needs independent pairs, but a patient has several lesions";
            return new Line(Estimate.alone(slope, n, reason), Estimate.alone(intercept, n, reason));
        }
        String note = Double.isFinite(upper - lower) ? "" : UNBOUNDED;
        return new Line(
                Estimate.between(slope, lower, upper, n).withNote(note),
                Arrays.stream(pairs.x).allMatch(x -> x > 0)
                        ? Estimate.between(intercept, intercept(pairs, upper), intercept(pairs, lower), n)
                                .withNote(note)
                        : Estimate.alone(intercept, n, "the intercept's interval needs every x above zero"));
    }

    private static double intercept(Pairs pairs, double slope) {
        return Numbers.median(IntStream.range(0, pairs.size())
                .mapToDouble(i -> pairs.y[i] - slope * pairs.x[i])
                .toArray());
    }
}
