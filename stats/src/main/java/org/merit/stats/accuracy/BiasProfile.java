package org.merit.stats.accuracy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;

/** Bias within bins of the true value. Bins of the measured value would invent a trend. */
public final class BiasProfile {
    private static final int MOST_BINS = 5;
    private static final int LESIONS_PER_BIN = 4;

    private BiasProfile() {}

    /** The measured lesions whose true value is at least {@code from} and below {@code to}. */
    public record Bin(double from, double to, int lesions, double meanTruth, Estimate bias, Estimate relativeBias) {}

    /** One bin between each pair of rising edges. */
    public static List<Bin> of(List<Repeats> lesions, double... edges) {
        return IntStream.range(1, edges.length)
                .mapToObj(i -> bin(lesions, edges[i - 1], edges[i]))
                .toList();
    }

    private static Bin bin(List<Repeats> lesions, double from, double to) {
        List<Repeats> inside = lesions.stream()
                .filter(lesion -> lesion.count() > 0 && lesion.truth() >= from && lesion.truth() < to)
                .toList();
        double meanTruth = inside.stream().mapToDouble(Repeats::truth).average().orElse(Double.NaN);
        return new Bin(
                from,
                to,
                inside.size(),
                meanTruth,
                Figure.ENSEMBLE_BIAS.estimate(inside),
                Figure.RELATIVE_BIAS.estimate(inside));
    }

    /** Edges of two significant digits that cover all true values, in up to five bins of about equal count. */
    public static double[] edges(List<Repeats> lesions) {
        double[] truths = lesions.stream()
                .mapToDouble(Repeats::truth)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        if (truths.length == 0) {
            return truths;
        }
        int bins = Math.max(1, Math.min(MOST_BINS, truths.length / LESIONS_PER_BIN));
        DoubleStream starts = IntStream.range(0, bins)
                .mapToDouble(i -> rounded(truths[i * truths.length / bins], RoundingMode.FLOOR));
        double end = rounded(Math.nextUp(truths[truths.length - 1]), RoundingMode.CEILING);
        return DoubleStream.concat(starts, DoubleStream.of(end)).distinct().toArray();
    }

    private static double rounded(double value, RoundingMode direction) {
        return BigDecimal.valueOf(value).round(new MathContext(2, direction)).doubleValue();
    }
}
