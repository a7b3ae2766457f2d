package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.FDistribution;
import org.merit.stats.Estimate;
import org.merit.stats.Numbers;

/**
 * The analysis of variance behind {@link Icc}. Lesions weigh equally. Where a patient has several, the degrees of
 * freedom are those of {@link Patients#effective}, as if its lesions moved together.
 */
final class Intraclass {
    private static final double AT_POLE = 1e-12;
    private static final Estimate UNBALANCED =
            Estimate.undefined("this form needs the same replicates of every lesion");
    private static final Estimate ALIKE = Estimate.undefined("all lesions have the same mean measurement");

    private final int n;
    private final int patients;
    private final double effective;
    private final double k;
    private final double rows;
    private final double within;
    private final double withinDf;
    private final boolean equalCounts;
    private final Optional<MeanSquares> twoWay;

    Intraclass(List<Replicates> lesions) {
        double origin = lesions.get(0).repeats().mean();
        List<Repeats> all = lesions.stream()
                .map(lesion -> lesion.repeats(value -> value - origin))
                .toList();
        n = all.size();
        patients = Patients.count(all);
        effective = Patients.effective(all);
        double total = sum(all, Repeats::count);
        double grand = sum(all, one -> one.count() * one.mean()) / total;
        double size = Math.abs(origin)
                + Numbers.size(all.stream().mapToDouble(Repeats::mean).toArray());
        k = (total - sum(all, one -> Math.pow(one.count(), 2)) / total) / (n - 1);
        rows = MeanSquares.clean(sum(all, one -> one.count() * Math.pow(one.mean() - grand, 2)) / (n - 1), size);
        within = MeanSquares.clean(sum(all, one -> (one.count() - 1) * one.variance()) / (total - n), size);
        withinDf = (total - n) * effective / n;
        equalCounts = all.stream().allMatch(one -> one.count() == all.get(0).count());
        Replicates first = lesions.get(0);
        int[] columns = IntStream.range(0, first.values().length)
                .filter(j -> !Double.isNaN(first.value(j)))
                .toArray();
        double[][] table = lesions.stream()
                .map(lesion -> Arrays.stream(columns).mapToDouble(lesion::value).toArray())
                .toArray(double[][]::new);
        boolean complete = equalCounts
                && Arrays.stream(table).flatMapToDouble(Arrays::stream).noneMatch(Double::isNaN);
        twoWay = complete ? Optional.of(MeanSquares.of(table)) : Optional.empty();
    }

    private static double sum(List<Repeats> lesions, ToDoubleFunction<Repeats> term) {
        return lesions.stream().mapToDouble(term).sum();
    }

    Estimate oneWay() {
        return estimate(r -> (r - within) / (r + (k - 1) * within), within, withinDf);
    }

    Estimate consistency() {
        return twoWay.map(MeanSquares::residual)
                .map(e -> estimate(r -> (r - e) / (r + (k - 1) * e), e, residualDf()))
                .orElse(UNBALANCED);
    }

    Estimate agreement() {
        if (twoWay.isEmpty()) {
            return UNBALANCED;
        }
        double c = twoWay.get().columns();
        double e = twoWay.get().residual();
        DoubleUnaryOperator icc = r -> (r - e) / (r + (k - 1) * e + k * (c - e) / n);
        double rho = icc.applyAsDouble(rows);
        double alpha = k * rho / (n * (1 - rho));
        double judges = alpha * c;
        double noise = (1 + (n - 1) * alpha) * e;
        return estimate(
                icc, c + e, Math.pow(judges + noise, 2) / (judges * judges / (k - 1) + noise * noise / residualDf()));
    }

    /** Spearman and Brown's step to the mean of k replicates, which falls without bound as ρ nears −1 / (k − 1). */
    Estimate ofMean(Estimate single) {
        Estimate mean = single.map(
                rho -> 1 + (k - 1) * rho < AT_POLE ? Double.NEGATIVE_INFINITY : k * rho / (1 + (k - 1) * rho));
        if (Double.isInfinite(mean.value())) {
            return Estimate.undefined("the replicates disagree too much for this form to exist");
        }
        if (!equalCounts) {
            return UNBALANCED;
        }
        return Double.isInfinite(mean.lower()) ? mean.withNote("the interval has no lower limit") : mean;
    }

    private double residualDf() {
        return (effective - 1) * (k - 1);
    }

    /** The ICC is a rising function of the rows' mean square, whose F limits give its interval. */
    private Estimate estimate(DoubleUnaryOperator icc, double error, double errorDf) {
        if (rows == 0) {
            return ALIKE;
        }
        double value = icc.applyAsDouble(rows);
        if (error == 0) {
            return Estimate.alone(
                    value, patients, "the replicates agree exactly, which leaves no scatter to give an interval");
        }
        if (effective < 2 || !(errorDf >= 0.5)) {
            return Estimate.alone(value, patients, "too few patients, or too little agreement, for an interval");
        }
        FDistribution f = FDistribution.of(effective - 1, errorDf);
        return Estimate.between(
                value,
                icc.applyAsDouble(rows / f.inverseSurvivalProbability(0.025)),
                icc.applyAsDouble(rows / f.inverseCumulativeProbability(0.025)),
                patients);
    }
}
