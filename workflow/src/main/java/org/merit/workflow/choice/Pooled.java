package org.merit.workflow.choice;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.stats.Holm;
import org.merit.stats.choice.ReaderScore;
import org.merit.stats.mrmc.Against;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.workflow.comparison.Contrast;

/**
 * A method's mean proportion correct over its readers, tested against chance.
 *
 * @param readers those who used the method
 * @param adjustedP of each of them, by Holm over the method's readers
 */
record Pooled(String method, Interval interval, List<ReaderScore> readers, List<Double> adjustedP) {
    /** A lone reader's own interval and exact test stand, as they are better than the normal approximation. */
    static Pooled of(MrmcResult.MethodFigure figure, List<ReaderScore> all, double chance) {
        List<ReaderScore> readers =
                all.stream().filter(one -> one.method().equals(figure.method())).toList();
        ReaderScore first = readers.get(0);
        Interval mean = figure.interval();
        return new Pooled(
                figure.method(),
                readers.size() > 1
                        ? Against.value(mean, chance)
                        : new Interval(
                                mean.estimate(),
                                mean.se(),
                                Double.NaN,
                                Double.NaN,
                                first.p(),
                                first.lower(),
                                first.upper(),
                                ""),
                readers,
                Arrays.stream(Holm.adjust(
                                readers.stream().mapToDouble(ReaderScore::p).toArray()))
                        .boxed()
                        .toList());
    }

    MrmcResult.MethodFigure figure() {
        return new MrmcResult.MethodFigure(method, false, readers.size(), interval, null);
    }

    /** Whether the whole 95% interval lies within the margin of chance: two one-sided tests, each at 2.5%. */
    boolean equivalent(double chance, double margin) {
        return interval.lower() > chance - margin && interval.upper() < chance + margin;
    }

    /** The readers on one side of chance whose test rules it out, with or without the adjustment. */
    List<String> apart(double chance, boolean above, boolean adjusted) {
        return IntStream.range(0, readers.size())
                .filter(r -> (adjusted ? adjustedP.get(r) : readers.get(r).p()) < Contrast.LEVEL)
                .mapToObj(readers::get)
                .filter(one -> (one.score().proportion() > chance) == above)
                .map(ReaderScore::reader)
                .toList();
    }
}
