package org.merit.workflow.choice;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.choice.ReaderScore;
import org.merit.stats.choice.Score;
import org.merit.stats.mrmc.Interval;

/** The tables {@code chance} and {@code readers}, and their forest plot. */
record ChanceReport(ChoiceOptions options, List<Pooled> pooled) {
    private static final int MOST_DRAWN = 60;

    void addTo(Result.Builder result) {
        String chance = Numbers.rounded(options.chance(), 3);
        result.table(
                "chance",
                "Mean over readers, against chance (" + chance + ")",
                "The 95% interval and p allow for readers having seen the same cases.",
                means(),
                NamedTable.Shown.SUMMARY);
        result.add(new Chart(
                "readers",
                "Proportion correct",
                "With 95% intervals. The dashed line is chance.",
                pooled.stream().<Chart.Panel>map(this::forest).toList()));
        result.table(
                "readers",
                "Readers",
                "With a 95% " + options.interval().title() + " interval and the exact two-sided p against " + chance
                        + "; the adjusted p is Holm's, over a method's readers.",
                readers(),
                NamedTable.Shown.SUMMARY);
    }

    private Table means() {
        Double margin = options.chanceMargin();
        Table.Builder table = Table.withColumns(
                "method",
                "readers",
                "estimate",
                "lower",
                "upper",
                "p",
                "d_prime",
                "d_prime_lower",
                "d_prime_upper",
                "equivalence");
        for (Pooled one : pooled) {
            Interval at = one.interval();
            table.row(
                    one.method(),
                    one.readers().size(),
                    at.estimate(),
                    at.lower(),
                    at.upper(),
                    at.p(),
                    options.dPrime(at.estimate()),
                    options.dPrime(at.lower()),
                    options.dPrime(at.upper()),
                    margin != null && one.equivalent(options.chance(), margin) ? "equivalent" : "not shown");
        }
        return margin == null ? table.build().without("equivalence") : table.build();
    }

    private Table readers() {
        Table.Builder table = Table.withColumns(
                "method",
                "reader",
                "correct",
                "trials",
                "effective_trials",
                "estimate",
                "lower",
                "upper",
                "p",
                "p_adjusted",
                "d_prime");
        boolean independent = true;
        for (Pooled method : pooled) {
            for (int r = 0; r < method.readers().size(); r++) {
                ReaderScore one = method.readers().get(r);
                Score score = one.score();
                independent &= one.effectiveTrials() == score.trials();
                table.row(
                        one.method(),
                        one.reader(),
                        score.correct(),
                        score.trials(),
                        one.effectiveTrials(),
                        score.proportion(),
                        one.lower(),
                        one.upper(),
                        one.p(),
                        method.adjustedP().get(r),
                        options.dPrime(score.proportion()));
            }
        }
        return independent ? table.build().without("effective_trials") : table.build();
    }

    private Forest forest(Pooled method) {
        List<Forest.Row> rows = new ArrayList<>();
        if (method.readers().size() <= MOST_DRAWN) {
            method.readers()
                    .forEach(one ->
                            rows.add(new Forest.Row(one.reader(), one.score().proportion(), one.lower(), one.upper())));
        }
        if (method.readers().size() > 1) {
            Interval mean = method.interval();
            rows.add(new Forest.Row("Mean of readers", mean.estimate(), mean.lower(), mean.upper()));
        }
        Double margin = options.chanceMargin();
        double chance = options.chance();
        return new Forest(
                pooled.size() > 1 ? method.method() : "",
                "Proportion correct",
                rows,
                chance,
                margin == null ? List.of() : List.of(chance - margin, chance + margin));
    }
}
