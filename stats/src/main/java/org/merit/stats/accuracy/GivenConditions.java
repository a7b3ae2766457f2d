package org.merit.stats.accuracy;

import java.util.ArrayList;
import java.util.List;

/**
 * Lesions measured under each of a few given conditions, such as scanners. Unlike in {@link Reproducibility}, the
 * conditions are not a sample of others, so only the patients are drawn. Any precision {@link Figure} of {@link #within}
 * is one of repeatability, and of {@link #between} one of reproducibility: its RC is the RDC.
 *
 * @param within each lesion with its variance pooled over the conditions
 * @param between each lesion with V = the variance of the conditions' means + the mean of s² (k − 1) / k. The expected
 *     squared difference between single measurements under two different conditions is 2V. A lesion counts as one
 *     measurement for each condition, so it gives as many degrees of freedom as it would without repeats
 */
public record GivenConditions(List<Repeats> within, List<Repeats> between) {
    /** Each of two or more conditions holds the same lesions in order. A lesion that any of them lacks is left out. */
    public static GivenConditions of(List<List<Repeats>> conditions) {
        List<Repeats> within = new ArrayList<>();
        List<Repeats> between = new ArrayList<>();
        for (int i : Patients.measuredByAll(conditions)) {
            List<Repeats> cells =
                    conditions.stream().map(condition -> condition.get(i)).toList();
            Repeats first = cells.get(0);
            Repeats means = Repeats.of(
                    first.patient(),
                    first.lesion(),
                    first.truth(),
                    cells.stream().mapToDouble(Repeats::mean).toArray());
            int df = cells.stream().mapToInt(cell -> cell.count() - 1).sum();
            double squares = cells.stream()
                    .mapToDouble(cell -> cell.variance() * (cell.count() - 1))
                    .sum();
            double scatter = cells.stream().mapToDouble(Repeats::scatter).sum() / cells.size();
            within.add(like(means, df + 1, df == 0 ? 0 : squares / df));
            between.add(like(means, cells.size(), means.variance() + scatter));
        }
        return new GivenConditions(within, between);
    }

    private static Repeats like(Repeats lesion, int count, double variance) {
        return new Repeats(lesion.patient(), lesion.lesion(), lesion.truth(), count, lesion.mean(), variance);
    }
}
