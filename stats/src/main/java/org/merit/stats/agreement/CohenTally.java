package org.merit.stats.agreement;

import java.util.Arrays;

/** Cohen's kappa over the cases that two readers both rated. Its sums are whole numbers, so nothing drifts. */
final class CohenTally implements Tally {
    private final int[] first;
    private final int[] second;
    private final int[][] disagreement;
    private final long[] firstCounts;
    private final long[] secondCounts;
    private long cases;
    private long observed;
    private long expected;

    /**
     * @param first the category of each case, or −1 where it was not read
     * @param positions where each category stands on the scale
     */
    CohenTally(int[] first, int[] second, int[] positions, Kappa kind) {
        this.first = first;
        this.second = second;
        disagreement = Arrays.stream(positions)
                .mapToObj(u -> Arrays.stream(positions)
                        .map(v -> kind.disagreement(u - v))
                        .toArray())
                .toArray(int[][]::new);
        firstCounts = new long[positions.length];
        secondCounts = new long[positions.length];
    }

    @Override
    public boolean uses(int k) {
        return first[k] >= 0 && second[k] >= 0;
    }

    @Override
    public void count(int k, int sign) {
        cases += sign;
        observed += (long) sign * disagreement[first[k]][second[k]];
        firstCounts[first[k]] += sign;
        expected += sign * against(first[k], secondCounts);
        secondCounts[second[k]] += sign;
        expected += sign * against(second[k], firstCounts);
    }

    @Override
    public double kappa() {
        return 1 - (double) observed * cases / expected;
    }

    private long against(int category, long[] counts) {
        long sum = 0;
        for (int other = 0; other < counts.length; other++) {
            sum += disagreement[category][other] * counts[other];
        }
        return sum;
    }
}
