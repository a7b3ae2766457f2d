package org.merit.reader.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Holm;
import org.merit.workflow.comparison.Prose;

/**
 * Whether a forced-choice reader favours a place on the screen. The right image stands equally often at each, so
 * without a bias the wrong choices fall evenly on them. Right choices follow the image, and would only dilute the test.
 */
final class SideBias {
    private SideBias() {}

    private record Tally(String reader, int trials, int errors, int place, int chosen, int errorsThere, double p) {}

    static void addTo(Result.Builder result, Selection selection) {
        int places = selection.snapshot().task().alternatives();
        List<Tally> tallies =
                selection.readers().stream().map(one -> tally(one, places)).toList();
        double[] adjusted = Holm.adjust(tallies.stream().mapToDouble(Tally::p).toArray());
        Table.Builder table =
                Table.withColumns("reader", "trials", "errors", "place", "chosen", "errors_there", "p", "p_adjusted");
        List<String> biased = new ArrayList<>();
        for (int i = 0; i < adjusted.length; i++) {
            Tally one = tallies.get(i);
            table.row(
                    one.reader(),
                    one.trials(),
                    one.errors(),
                    one.place() + 1,
                    one.chosen(),
                    one.errorsThere(),
                    one.p(),
                    adjusted[i]);
            if (adjusted[i] < 0.05) {
                biased.add(one.reader() + " (" + one.errorsThere() + " of " + one.errors() + " errors at place "
                        + (one.place() + 1) + " from the left)");
            }
        }
        result.table(
                "side_bias",
                "Side bias",
                "The place, from 1 at the left, where most of a reader's wrong choices fell, and how often they chose it in all. The p is the binomial tail of those errors, times the number of places.",
                table.build(),
                NamedTable.Shown.REPORT);
        if (!biased.isEmpty()) {
            result.warning(
                    "A side was favoured by " + Prose.some(biased)
                            + ". Sides are balanced, so guessing still scores chance, but d\u2032 understates what such a reader sees.");
        }
    }

    private static Tally tally(Participant reader, int places) {
        int[] chosen = new int[places];
        int[] wrong = new int[places];
        for (Read read : reader.test()) {
            chosen[read.chosenPlace()]++;
            wrong[read.chosenPlace()] += read.correct() ? 0 : 1;
        }
        int place = IntStream.range(0, places).reduce(0, (best, next) -> wrong[next] > wrong[best] ? next : best);
        int errors = Arrays.stream(wrong).sum();
        double tail = BinomialDistribution.of(errors, 1.0 / places).survivalProbability(wrong[place] - 1);
        return new Tally(
                reader.name(),
                reader.test().size(),
                errors,
                place,
                chosen[place],
                wrong[place],
                Math.min(1, places * tail));
    }
}
