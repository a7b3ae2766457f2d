package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.List;
import org.merit.stats.Estimate;
import org.merit.stats.Numbers;

/**
 * The reproducibility coefficient 1.96 √(2V), where V adds the variances of condition, interaction and repetition in a
 * two-way random model. Unequal numbers of replicates are analysed by unweighted cell means, which keeps V unbiased.
 * Where a patient has several lesions, the degrees of freedom are as if they moved together.
 *
 * @param df Satterthwaite's, for the χ² interval; NaN if there is none
 */
public record Reproducibility(Estimate rdc, double df) {
    /** Each condition holds the same lesions in the same order. A lesion that any of them lacks is left out. */
    public static Reproducibility of(List<List<Repeats>> conditions) {
        int s = conditions.size();
        int[] shared = s < 2 ? new int[0] : Patients.measuredByAll(conditions);
        int n = shared.length;
        if (n < 2) {
            return new Reproducibility(
                    Estimate.undefined(
                            "reproducibility needs two or more lesions measured under each of two or more conditions"),
                    Double.NaN);
        }
        List<List<Repeats>> cells = Arrays.stream(shared)
                .mapToObj(i ->
                        conditions.stream().map(condition -> condition.get(i)).toList())
                .toList();
        double[][] means = cells.stream()
                .map(row -> row.stream().mapToDouble(Repeats::mean).toArray())
                .toArray(double[][]::new);
        MeanSquares squares = MeanSquares.of(means);
        double condition = squares.columns() / n;
        double interaction = squares.residual() * (n - 1) / n;
        double error = MeanSquares.clean(
                cells.stream()
                                .flatMap(List::stream)
                                .mapToDouble(Repeats::scatter)
                                .sum()
                        / n
                        / s,
                Numbers.size(means[0]));
        double v = condition + interaction + error;

        List<Repeats> lesions = cells.stream().map(row -> row.get(0)).toList();
        int patients = Patients.count(lesions);
        double effective = Patients.effective(lesions);
        double errorDf = cells.stream()
                        .flatMap(List::stream)
                        .mapToDouble(cell -> cell.count() - 1)
                        .sum()
                * effective
                / n;
        double df = v
                * v
                / (condition * condition / (s - 1)
                        + interaction * interaction / ((effective - 1) * (s - 1))
                        + (error > 0 ? error * error / errorDf : 0));
        Estimate variance;
        if (v == 0) {
            variance = Estimate.alone(
                    0, patients, "the measurements agree exactly, which leaves no scatter to give an interval");
        } else if (effective < 2) {
            variance = Estimate.alone(v, patients, "too few patients for an interval");
        } else {
            variance = VarianceInterval.of(v, df, patients)
                    .withNote(s > 3 ? "" : "the interval is rough with so few conditions");
        }
        return new Reproducibility(variance.map(Figure.RC::fromMean), variance.hasInterval() ? df : Double.NaN);
    }
}
