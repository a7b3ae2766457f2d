package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.List;
import org.merit.stats.Estimate;

/**
 * Precision on the scale of natural logarithms, as is usual for SUV. All intervals follow from that of w.
 *
 * @param wsd w, the within-subject standard deviation of ln y
 * @param wcv √(exp(w²) − 1)
 * @param lowerLimit exp(−2.77 w) − 1: the fall, as a negative fraction, that 2.5% of retests pass
 * @param upperLimit exp(2.77 w) − 1: the rise that 2.5% pass
 */
public record LogPrecision(Estimate wsd, Estimate wcv, Estimate lowerLimit, Estimate upperLimit) {
    public static LogPrecision of(List<Replicates> lesions) {
        boolean positive = lesions.stream()
                .filter(lesion -> lesion.repeats().count() > 1)
                .flatMapToDouble(lesion -> Arrays.stream(lesion.values()))
                .noneMatch(value -> value <= 0);
        Estimate w = positive
                ? Figure.WSD.estimate(lesions.stream()
                        .map(lesion -> lesion.repeats(Math::log))
                        .toList())
                : Estimate.undefined("a measurement is not above zero");
        return new LogPrecision(
                w,
                w.map(sd -> Math.sqrt(Math.expm1(sd * sd))),
                w.map(sd -> Math.expm1(-Figure.RC_PER_WSD * sd)),
                w.map(sd -> Math.expm1(Figure.RC_PER_WSD * sd)));
    }
}
