package org.merit.stats.outcome;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Patients in groups of rising score, numbered from 0. Equal scores stay together, and no group is empty. */
public final class RiskGroups {
    private final int[] groups;
    private final List<Double> cuts;

    private RiskGroups(int[] groups, List<Double> cuts) {
        this.groups = groups;
        this.cuts = cuts;
    }

    /**
     * Up to {@code count} groups, each above a quantile (R's type 7), so that two are split above the median. A
     * quantile at the highest score moves down to the next score, so that only a constant gives a single group.
     */
    public static RiskGroups atQuantiles(double[] scores, int count) {
        double[] sorted = scores.clone();
        Arrays.sort(sorted);
        int n = sorted.length;
        int top = n - 1;
        while (top > 0 && sorted[top - 1] == sorted[n - 1]) {
            top--;
        }
        double[] cuts = new double[count];
        int made = 0;
        int start = 0;
        for (int k = 1; k < count && top > 0; k++) {
            long place = (long) (n - 1) * k;
            int below = (int) (place / count);
            double cut = below >= top
                    ? sorted[top - 1]
                    : sorted[below] + (sorted[below + 1] - sorted[below]) * (place % count) / count;
            if (sorted[start] <= cut && cut < sorted[n - 1]) {
                cuts[made++] = cut;
                while (sorted[start] <= cut) {
                    start++;
                }
            }
        }
        double[] kept = Arrays.copyOf(cuts, made);
        int[] groups = new int[n];
        for (int i = 0; i < n; i++) {
            while (groups[i] < kept.length && scores[i] > kept[groups[i]]) {
                groups[i]++;
            }
        }
        return new RiskGroups(groups, Arrays.stream(kept).boxed().toList());
    }

    /** The scores below a threshold, and those at or above it. */
    public static RiskGroups atThreshold(double[] scores, double threshold) {
        int[] groups =
                Arrays.stream(scores).mapToInt(x -> x >= threshold ? 1 : 0).toArray();
        return Arrays.stream(groups).allMatch(group -> group == groups[0])
                ? new RiskGroups(new int[scores.length], List.of())
                : new RiskGroups(groups, List.of(threshold));
    }

    public int count() {
        return cuts.size() + 1;
    }

    /** The scores that part the groups. */
    public List<Double> cuts() {
        return cuts;
    }

    public int[] members(int group) {
        return IntStream.range(0, groups.length).filter(i -> groups[i] == group).toArray();
    }

    public LogRank logRank(Survival survival) {
        return LogRank.of(survival, groups);
    }
}
