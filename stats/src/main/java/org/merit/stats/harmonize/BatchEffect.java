package org.merit.stats.harmonize;

import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.FDistribution;

/**
 * How much the batches differ in one feature, given the covariates. All figures are NaN for a constant feature or a
 * single batch.
 *
 * @param share partial η²: the share of the variance left by the covariates that the batches' means explain
 * @param chance the share's mean when the batches do not differ, (B − 1) / (B − 1 + residual degrees of freedom)
 * @param p of the F test of equal means, which takes the rows as independent
 * @param offsets each batch's mean less the pooled one, in residual SDs, in the order of {@link BatchDesign#names}
 * @param sdRatio the largest of the batches' residual SDs over the smallest
 */
public record BatchEffect(double share, double chance, double p, List<Double> offsets, double sdRatio) {
    public BatchEffect {
        offsets = List.copyOf(offsets);
    }

    /** The effect on each feature of [sample][feature]. Undefined values are left out. */
    public static List<BatchEffect> of(double[][] values, BatchDesign design) {
        Regression full = ComBat.regression(
                design, design.covariates().stream().map(Term::of).toList());
        Regression pooled = full.pooled();
        return IntStream.range(0, values[0].length)
                .mapToObj(j -> ComBat.column(values, j))
                .map(feature -> of(feature, full.whereDefined(feature), pooled.whereDefined(feature)))
                .toList();
    }

    private static BatchEffect of(double[] values, Regression full, Regression pooled) {
        int between = full.rank() - pooled.rank();
        int within = full.size() - full.rank();
        double total = pooled.squares(pooled.fit(values))[0];
        if (between < 1
                || within < 1
                || !Double.isFinite(total)
                || Standardised.isRounding(Math.sqrt(total / full.size()), Standardised.size(values))) {
            return new BatchEffect(
                    Double.NaN, Double.NaN, Double.NaN, Collections.nCopies(full.batches(), Double.NaN), Double.NaN);
        }
        Regression.Fit fit = full.fit(values);
        double[] squares = full.squares(fit);
        double residual = Arrays.stream(squares).sum();
        double explained = Math.max(0, total - residual);
        double mean = full.pooledIntercept(fit);
        double sd = Math.sqrt(residual / within);
        DoubleSummaryStatistics variances = IntStream.range(0, squares.length)
                .filter(batch -> full.count(batch) > 1)
                .mapToDouble(batch -> squares[batch] / (full.count(batch) - 1))
                .summaryStatistics();
        return new BatchEffect(
                explained / total,
                (double) between / (between + within),
                FDistribution.of(between, within).survivalProbability(explained / between / (sd * sd)),
                Arrays.stream(fit.intercepts)
                        .mapToObj(intercept -> (intercept - mean) / sd)
                        .toList(),
                variances.getCount() < 2 ? Double.NaN : Math.sqrt(variances.getMax() / variances.getMin()));
    }
}
