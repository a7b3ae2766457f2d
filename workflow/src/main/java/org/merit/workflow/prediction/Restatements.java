package org.merit.workflow.prediction;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.result.Result;
import org.merit.io.features.FeatureTables;
import org.merit.io.outcome.OutcomeColumns;
import org.merit.io.table.Column;
import org.merit.learn.outcome.Features;
import org.merit.learn.outcome.Target;
import org.merit.stats.figure.Order;
import org.merit.workflow.comparison.Prose;

/** Finds columns that tell the outcome, such as the follow-up in days beside that in months. No fold guards against them. */
final class Restatements {
    /** With fewer rows off the commonest value, one of thousands of features could follow the outcome by chance. */
    private static final int LEAST_ROWS = 10;

    private Restatements() {}

    /** A table's other features. Merit's tags always stay, and so do columns that the user named in full. */
    static List<String> without(FeatureSource source, Study study, List<String> named, Result.Builder result) {
        List<String> all = source.table().names();
        Features doubtful = study.features(
                source,
                all.stream()
                        .filter(name -> !named.contains(name) && !FeatureTables.isTag(name))
                        .toList());
        Set<String> headed = source.table().source().columns().stream()
                .filter(column ->
                        OutcomeColumns.mayHoldOutcomes(column) || FeatureTables.isNamedLikeAnOutcome(column.heading()))
                .map(Column::heading)
                .collect(Collectors.toSet());
        Target target = study.target(doubtful.patients());
        int[] latestFirst = Arrays.stream(Order.descending(target.times()))
                .filter(row -> target.events()[row])
                .toArray();
        List<String> found = IntStream.range(0, doubtful.names().size())
                .filter(j -> headed.contains(doubtful.names().get(j))
                        || isEvent(doubtful.columns()[j], target.events())
                        || followsTime(doubtful.columns()[j], target.times(), latestFirst))
                .mapToObj(doubtful.names()::get)
                .toList();
        if (found.size() == all.size()) {
            throw source.table()
                    .source()
                    .fault("it has no features but " + Prose.some(found)
                            + ", which may tell the outcome. Name the features in full with --features.");
        }
        if (!found.isEmpty()) {
            result.warning(
                    "These columns of " + source.name() + " are named like an outcome or repeat it, and were left out: "
                            + Prose.some(found) + ". If one was known at the scan, name it in full with --features.");
        }
        Set<String> out = new HashSet<>(found);
        return all.stream().filter(name -> !out.contains(name)).toList();
    }

    /** Whether there is one value for the event and another for its absence. */
    private static boolean isEvent(double[] values, boolean[] events) {
        double[] codes = {Double.NaN, Double.NaN};
        for (int row = 0; row < values.length; row++) {
            int side = events[row] ? 1 : 0;
            if (Double.isNaN(codes[side])) {
                codes[side] = values[row];
            } else if (!Double.isNaN(values[row]) && values[row] != codes[side]) {
                return false;
            }
        }
        return Math.abs(codes[0] - codes[1]) > 0;
    }

    /** Whether the values only rise, or only fall, with the times of events. Tied times may have any order. */
    private static boolean followsTime(double[] values, double[] times, int[] latestFirst) {
        int[] rows = Arrays.stream(latestFirst)
                .filter(row -> !Double.isNaN(values[row]))
                .toArray();
        return (rises(values, 1, times, rows) || rises(values, -1, times, rows))
                && varies(values, rows)
                && varies(times, rows);
    }

    private static boolean rises(double[] values, int sign, double[] times, int[] rows) {
        double floor = Double.NEGATIVE_INFINITY;
        double highest = floor;
        for (int k = 0; k < rows.length; k++) {
            floor = k > 0 && times[rows[k]] != times[rows[k - 1]] ? highest : floor;
            if (sign * values[rows[k]] < floor) {
                return false;
            }
            highest = Math.max(highest, sign * values[rows[k]]);
        }
        return true;
    }

    private static boolean varies(double[] values, int[] rows) {
        return rows.length >= LEAST_ROWS
                && Arrays.stream(rows)
                        .mapToObj(row -> values[row])
                        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                        .values()
                        .stream()
                        .allMatch(count -> rows.length - count >= LEAST_ROWS);
    }
}
