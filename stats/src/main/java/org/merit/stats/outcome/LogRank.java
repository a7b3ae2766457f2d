package org.merit.stats.outcome;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.merit.stats.Matrices;

/**
 * The log-rank test that groups share one survival curve: χ² = (O − E)'V⁻(O − E), where each event time adds
 * d n_g/n to E_g and d (n − d)/(n − 1) (n_g/n)(1[g = h] − n_h/n) to V_gh.
 *
 * @param variances of each group's observed minus expected events
 * @param df one fewer than the groups that were ever at risk together; with none, χ² and p are NaN
 */
public record LogRank(List<Integer> observed, List<Double> expected, List<Double> variances, double chiSquare, int df) {
    /** @param groups each case's, from 0 */
    public static LogRank of(Survival survival, int[] groups) {
        int count = Arrays.stream(groups).max().orElse(0) + 1;
        int[] atRisk = new int[count];
        int[] observed = new int[count];
        double[] expected = new double[count];
        Newton.Point score = new Newton.Point(count);
        for (int step = 0; step < survival.steps(); step++) {
            for (int at = survival.start(step); at < survival.end(step); at++) {
                int i = survival.caseAt(at);
                atRisk[groups[i]]++;
                observed[groups[i]] += survival.event(i) ? 1 : 0;
            }
            double events = survival.eventsAt(step);
            double n = survival.end(step);
            double spread = n == 1 ? 0 : events * (n - events) / (n - 1);
            for (int g = 0; g < count; g++) {
                expected[g] += events * atRisk[g] / n;
                for (int h = 0; h <= g; h++) {
                    score.information[g][h] += spread * atRisk[g] / n * ((g == h ? 1 : 0) - atRisk[h] / n);
                }
            }
        }
        Arrays.setAll(score.gradient, g -> observed[g] - expected[g]);
        double[] variances = new double[count];
        Arrays.setAll(variances, g -> score.information[g][g]);
        int[] free = Newton.free(Arrays.copyOf(score.information, count - 1));
        return new LogRank(
                Arrays.stream(observed).boxed().toList(),
                Arrays.stream(expected).boxed().toList(),
                Arrays.stream(variances).boxed().toList(),
                free.length == 0 ? Double.NaN : Matrices.dot(Newton.step(score, free), score.gradient),
                free.length);
    }

    /** The test with its variances multiplied by a factor. */
    public LogRank widened(double varianceFactor) {
        return new LogRank(
                observed,
                expected,
                variances.stream().map(variance -> variance * varianceFactor).toList(),
                chiSquare / varianceFactor,
                df);
    }

    public double p() {
        return df == 0 ? Double.NaN : ChiSquaredDistribution.of(df).survivalProbability(chiSquare);
    }
}
