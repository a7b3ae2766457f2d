package org.merit.stats.outcome;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.merit.stats.figure.Curve;
import org.merit.stats.figure.Curves;
import org.merit.stats.figure.Placements;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

/** The patients who are known to be positive or negative. Scores are given for all patients, known or not. */
public final class Classes {
    private final int[] known;
    private final Cases cases;

    private Classes(int[] known, IntPredicate positive) {
        this.known = known;
        cases = new Cases(Arrays.stream(known)
                .mapToObj(i -> {
                    String id = Integer.toString(i);
                    return Case.of(id, id, positive.test(i));
                })
                .toList());
    }

    public static Classes of(Outcomes outcomes) {
        return new Classes(IntStream.range(0, outcomes.size()).toArray(), outcomes::event);
    }

    /** An event by the horizon is positive and follow-up beyond it negative. Leaving out the rest is a bias. */
    public static Classes byHorizon(Survival survival, double horizon) {
        return new Classes(
                IntStream.range(0, survival.size())
                        .filter(i -> survival.event(i) || survival.time(i) > horizon)
                        .toArray(),
                i -> survival.time(i) <= horizon);
    }

    /** The places of the patients whose class is known. */
    public int[] known() {
        return known.clone();
    }

    public int positives() {
        return cases.diseasedCount();
    }

    public int negatives() {
        return cases.normalCount();
    }

    /** The AUC with the variance of DeLong et al. (Biometrics 1988; 44:837), which needs two patients in each class. */
    public Influence auc(double[] scores) {
        Placements placements = new Placements(reading(scores));
        double auc = placements.auc();
        double[] shares = new double[known.length];
        Arrays.setAll(shares, k -> {
            double size = cases.diseased(k) ? positives() : negatives();
            return size < 2 ? Double.NaN : (placements.placement(k) - auc) / Math.sqrt(size * (size - 1));
        });
        return new Influence(auc, shares);
    }

    public Curve roc(double[] scores) {
        return Curves.roc(reading(scores));
    }

    /** Which patients of one class are called rightly, when a score at or above the threshold is a positive call. */
    public Calls calls(boolean positive, double[] scores, double threshold) {
        int[] members = IntStream.range(0, known.length)
                .filter(k -> cases.diseased(k) == positive)
                .map(k -> known[k])
                .toArray();
        return new Calls(members.length, k -> (scores[members[k]] >= threshold) == positive);
    }

    private Reading reading(double[] scores) {
        return Reading.rated(cases, MethodScores.pick(scores, known));
    }
}
