package org.merit.measure.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * Simultaneous truth and performance level estimation (Warfield, Zou and Wells, IEEE Trans Med Imaging 2004; 23:903).
 * Expectation maximisation finds each rater's sensitivity and specificity, and from them each voxel's probability of
 * being inside. As in ITK, it starts from the mean vote, and the prior is the mean of that over the voxels judged.
 *
 * @param probability of each voxel of the raters' block
 * @param raters in their order
 */
public record Staple(Volume probability, List<Rater> raters) {
    /** The most raters: a voxel's votes are the bits of one number. */
    public static final int MAX_RATERS = 64;

    private static final int MOST_ROUNDS = 10_000;

    public Staple {
        raters = List.copyOf(raters);
    }

    /** A rater's estimated performance. */
    public record Rater(double sensitivity, double specificity) {}

    /**
     * Fuses masks on one block.
     *
     * @param judged how many voxels the raters judged: those that any marked, and as many others as there were
     */
    public static Staple of(List<Volume> masks, long judged) {
        int raters = (int) Require.between("The number of masks in a consensus", masks.size(), 2, MAX_RATERS);
        Grid grid = masks.get(0).grid();
        long[] votes = new long[grid.voxels()];
        for (int rater = 0; rater < raters; rater++) {
            float[] values = masks.get(rater).values();
            for (int i = 0; i < votes.length; i++) {
                votes[i] |= values[i] > 0 ? 1L << rater : 0;
            }
        }
        // Voxels with the same votes share a probability, so the rounds run over patterns of votes.
        Map<Long, Long> census = new TreeMap<>(Map.of(0L, judged));
        Arrays.stream(votes).filter(vote -> vote != 0).forEach(vote -> census.merge(vote, 1L, Long::sum));
        census.put(
                0L,
                2 * judged - census.values().stream().mapToLong(count -> count).sum());
        long[] patterns =
                census.keySet().stream().mapToLong(vote -> vote).sorted().toArray();
        double[] counts = Arrays.stream(patterns)
                .mapToDouble(vote -> census.getOrDefault(vote, 0L))
                .toArray();
        double[] inside = Arrays.stream(patterns)
                .mapToDouble(vote -> Long.bitCount(vote) / (double) raters)
                .toArray();
        double prior = IntStream.range(0, counts.length)
                        .mapToDouble(i -> counts[i] * inside[i])
                        .sum()
                / judged;
        List<Rater> rated = List.of();
        double change = 1;
        for (int round = 0; round < MOST_ROUNDS && change > 1e-12; round++) {
            rated = IntStream.range(0, raters)
                    .mapToObj(rater -> rate(rater, patterns, counts, inside))
                    .toList();
            change = 0;
            for (int i = 0; i < patterns.length; i++) {
                double next = posterior(patterns[i], rated, prior);
                // With no votes at all, or none against, the rates are undefined and the vote stands.
                if (!Double.isNaN(next)) {
                    change = Math.max(change, Math.abs(next - inside[i]));
                    inside[i] = next;
                }
            }
        }
        float[] probability = new float[votes.length];
        for (int i = 0; i < votes.length; i++) {
            probability[i] = (float) inside[Arrays.binarySearch(patterns, votes[i])];
        }
        return new Staple(new Volume(grid, Unit.FRACTION, probability), rated);
    }

    /** The voxels that are more likely inside than not. */
    public Volume consensus() {
        return Voxels.mask(probability.grid(), voxel -> probability.values()[voxel] > 0.5);
    }

    private static Rater rate(int rater, long[] patterns, double[] counts, double[] inside) {
        double[] in = new double[2];
        double[] out = new double[2];
        for (int i = 0; i < patterns.length; i++) {
            int vote = (int) (patterns[i] >>> rater & 1);
            in[vote] += counts[i] * inside[i];
            out[vote] += counts[i] * (1 - inside[i]);
        }
        return new Rater(in[1] / (in[0] + in[1]), out[0] / (out[0] + out[1]));
    }

    private static double posterior(long pattern, List<Rater> raters, double prior) {
        double in = prior;
        double out = 1 - prior;
        for (int i = 0; i < raters.size(); i++) {
            Rater rater = raters.get(i);
            boolean marked = (pattern >>> i & 1) == 1;
            in *= marked ? rater.sensitivity() : 1 - rater.sensitivity();
            out *= marked ? 1 - rater.specificity() : rater.specificity();
        }
        return in / (in + out);
    }
}
