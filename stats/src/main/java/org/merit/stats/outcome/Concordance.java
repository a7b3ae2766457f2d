package org.merit.stats.outcome;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import org.merit.stats.figure.Order;

/**
 * How often the case whose event comes first has the higher score, ties in score counting half: C = ΣW k / ΣW over the
 * comparable pairs. An event is comparable with every later time and with a censoring at its own time; two events at
 * one time are not. Case i's influence is Σ W (k − C) / ΣW over its pairs, with the weights taken as known, as in R's
 * {@code survival::concordance}. C is NaN without comparable pairs. The time taken is O(n log n).
 */
public final class Concordance {
    private final Influence influence;
    private final double concordant;
    private final double discordant;
    private final double tied;

    /** An event's pairs have the weight of its time, and it is compared only with cases that are {@code later}. */
    private Concordance(Survival survival, double[] scores, DoubleUnaryOperator weightAt, IntPredicate later) {
        int n = survival.size();
        if (scores.length != n || Arrays.stream(scores).anyMatch(Double::isNaN)) {
            throw new IllegalArgumentException("Each case needs a score.");
        }
        int[] ranks = ranks(scores);
        double[] weights = new double[survival.steps()];
        Arrays.setAll(weights, step -> weightAt.applyAsDouble(survival.timeOf(step)));
        double[] wins = new double[n];
        double[] pairs = new double[n];
        double right = 0;
        double level = 0;
        double all = 0;
        RankSums outlasting = new RankSums(n);
        for (int step = 0; step < survival.steps(); step++) {
            enter(survival, step, i -> !survival.event(i) && later.test(i), outlasting, ranks, 1);
            for (int at = survival.start(step); at < survival.end(step); at++) {
                int i = survival.caseAt(at);
                if (survival.event(i)) {
                    double below = weights[step] * outlasting.below(ranks[i]);
                    double equal = weights[step] * outlasting.at(ranks[i]);
                    wins[i] = below + equal / 2;
                    pairs[i] = weights[step] * outlasting.total;
                    right += below;
                    level += equal;
                    all += pairs[i];
                }
            }
            enter(survival, step, i -> survival.event(i) && later.test(i), outlasting, ranks, 1);
        }
        RankSums failed = new RankSums(n);
        for (int step = survival.steps() - 1; step >= 0; step--) {
            credit(survival, step, i -> survival.event(i) && later.test(i), failed, ranks, wins, pairs);
            enter(survival, step, survival::event, failed, ranks, weights[step]);
            credit(survival, step, i -> !survival.event(i) && later.test(i), failed, ranks, wins, pairs);
        }
        double value = (right + level / 2) / all;
        for (int i = 0; i < n; i++) {
            wins[i] = (wins[i] - value * pairs[i]) / all;
        }
        influence = new Influence(value, wins);
        concordant = right;
        tied = level;
        discordant = all - right - level;
    }

    /** Every pair has the weight 1 (Harrell et al., JAMA 1982; 247:2543). It depends on the pattern of censoring. */
    public static Concordance harrell(Survival survival, double[] scores) {
        return new Concordance(survival, scores, time -> 1, i -> true);
    }

    /** Events up to the horizon have the weight 1/G(T−)² (Uno et al., Stat Med 2011; 30:1105). */
    public static Concordance uno(Survival survival, double[] scores, double horizon) {
        Censoring censoring = new Censoring(survival);
        return new Concordance(
                survival, scores, time -> time <= horizon ? Math.pow(censoring.before(time), -2) : 0, i -> true);
    }

    /**
     * The cumulative/dynamic AUC: events up to the horizon, weighted by 1/G(T−), against the cases followed beyond it.
     * Its variance has the factor n/(n − 1).
     */
    public static Influence timeDependentAuc(Survival survival, double[] scores, double horizon) {
        Censoring censoring = new Censoring(survival);
        return new Concordance(
                        survival,
                        scores,
                        time -> time <= horizon ? 1 / censoring.before(time) : 0,
                        i -> survival.time(i) > horizon)
                .influence.unbiased();
    }

    public double value() {
        return influence.value();
    }

    public Influence influence() {
        return influence;
    }

    /** The weight of the pairs in the right order; for Harrell's C, their number. */
    public double concordant() {
        return concordant;
    }

    public double discordant() {
        return discordant;
    }

    /** The weight of the pairs with equal scores. */
    public double tied() {
        return tied;
    }

    private static void enter(
            Survival survival, int step, IntPredicate who, RankSums sums, int[] ranks, double weight) {
        for (int at = survival.start(step); at < survival.end(step); at++) {
            if (weight > 0 && who.test(survival.caseAt(at))) {
                sums.add(ranks[survival.caseAt(at)], weight);
            }
        }
    }

    /** Adds the pairs in which these cases are the later one. */
    private static void credit(
            Survival survival,
            int step,
            IntPredicate who,
            RankSums failed,
            int[] ranks,
            double[] wins,
            double[] pairs) {
        for (int at = survival.start(step); at < survival.end(step); at++) {
            int i = survival.caseAt(at);
            if (who.test(i)) {
                wins[i] += failed.total - failed.below(ranks[i]) - failed.at(ranks[i]) / 2;
                pairs[i] += failed.total;
            }
        }
    }

    /** From 0 for the lowest score; equal scores share a rank. */
    private static int[] ranks(double[] scores) {
        int[] order = Order.descending(Arrays.stream(scores).map(x -> x + 0.0).toArray());
        int[] ranks = new int[scores.length];
        for (int at = order.length - 2; at >= 0; at--) {
            ranks[order[at]] = ranks[order[at + 1]] + (scores[order[at]] == scores[order[at + 1]] ? 0 : 1);
        }
        return ranks;
    }

    /** Weights by rank, in a Fenwick tree. */
    private static final class RankSums {
        private final double[] tree;
        private final double[] own;
        private double total;

        RankSums(int ranks) {
            tree = new double[ranks + 1];
            own = new double[ranks];
        }

        void add(int rank, double weight) {
            total += weight;
            own[rank] += weight;
            for (int node = rank + 1; node < tree.length; node += node & -node) {
                tree[node] += weight;
            }
        }

        double at(int rank) {
            return own[rank];
        }

        double below(int rank) {
            double sum = 0;
            for (int node = rank; node > 0; node -= node & -node) {
                sum += tree[node];
            }
            return sum;
        }
    }
}
