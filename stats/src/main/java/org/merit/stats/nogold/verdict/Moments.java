package org.merit.stats.nogold.verdict;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A method's precision from correlations alone, for three methods with independent noise: the first one's reliability
 * is r₁₂r₁₃/r₂₃. Sampling or shared noise can put it outside 0 to 1.
 */
public record Moments(double reliability) {
    /** One for each of three methods; none for any other number. */
    static List<Moments> of(Columns columns) {
        return IntStream.range(0, columns.methods() == 3 ? 3 : 0)
                .mapToObj(k -> new Moments(columns.correlation(k, (k + 1) % 3)
                        * columns.correlation(k, (k + 2) % 3)
                        / columns.correlation((k + 1) % 3, (k + 2) % 3)))
                .toList();
    }

    /** √(1/reliability − 1); NaN where the reliability is out of range. */
    public double relativeNsr() {
        return Math.sqrt(1 / reliability - 1);
    }
}
