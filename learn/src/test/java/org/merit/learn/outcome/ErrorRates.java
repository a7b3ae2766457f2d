package org.merit.learn.outcome;

import java.util.List;
import java.util.Locale;
import org.merit.stats.Estimate;
import org.merit.stats.outcome.Influence;

/**
 * Measures the figures of docs/outcome-models.md, for 100 patients. Arguments: the learner, the number of features,
 * the signal and the number of cohorts. The truth is ½, or with a signal the folds' mean on 2,000 new patients.
 */
final class ErrorRates {
    private ErrorRates() {}

    public static void main(String[] args) {
        Learner learner = Learner.valueOf(args[0].toUpperCase(Locale.ROOT));
        int features = Integer.parseInt(args[1]);
        double signal = Double.parseDouble(args[2]);
        int runs = Integer.parseInt(args[3]);
        Cohorts fresh = Cohorts.of(learner, 2000, features, signal, -1);
        double[] sums = new double[8];
        // The variance factor was chosen on the first thousand seeds.
        for (int run = 1000; run < 1000 + runs; run++) {
            Cohorts cohort = Cohorts.of(learner, 100, features, signal, run);
            List<CrossValidation.Fold> folds = cohort.validate(learner, run);
            Influence figure = cohort.pooled(folds, CrossValidation.Fold::percentiles);
            double truth = signal == 0
                    ? 0.5
                    : folds.stream()
                            .mapToDouble(fold -> fresh.concordance(
                                            fold.fitted().pipeline().scores(fresh.features()))
                                    .value())
                            .average()
                            .orElseThrow();
            double error = figure.value() - truth;
            double z = error / figure.se();
            double limit = Estimate.Z * Math.sqrt(CrossValidation.VARIANCE_FACTOR);
            double[] terms = {
                figure.value(),
                truth,
                cohort.pooled(folds, CrossValidation.Fold::scores).value(),
                error * error,
                figure.se() * figure.se(),
                Math.abs(z) > Estimate.Z ? 1 : 0,
                Math.abs(z) > limit ? 1 : 0,
                z > limit ? 1 : 0
            };
            for (int i = 0; i < terms.length; i++) {
                sums[i] += terms[i] / runs;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%s: mean %.4f (SE %.4f), truth %.4f, raw scores pooled %.4f, variance ratio %.2f;"
                        + " misses as if frozen %.3f, widened %.3f, of which too high %.3f%n",
                String.join(" ", args),
                sums[0],
                Math.sqrt(sums[3] / runs),
                sums[1],
                sums[2],
                sums[3] / sums[4],
                sums[5],
                sums[6],
                sums[7]);
    }
}
