package org.merit.trial.result;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Table;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.Measured;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.workflow.accuracy.FigureWords;

/** Short tables for people, with each estimate and its interval in one cell. */
final class Digests {
    private final Analysis analysis;

    Digests(Analysis analysis) {
        this.analysis = analysis;
    }

    /** The headline figures of the leading quantity, a row an arm. */
    Table summary() {
        Table.Builder table = withFigures(List.of("method", "dose"), Words.HEADLINE);
        arms(analysis.leading())
                .forEach(arm ->
                        add(table, List.of(arm.method(), arm.dose().label()), Words.HEADLINE, arm, analysis.leading()));
        return table.build();
    }

    /** Every quantity, in percent and in its own unit. */
    Table byMeasure() {
        List<Figure> figures = List.of(Figure.RELATIVE_BIAS, Figure.WCV, Figure.ENSEMBLE_BIAS, Figure.RC, Figure.EMSE);
        Table.Builder table = withFigures(List.of("quantity", "arm"), figures);
        for (Quantity quantity : analysis.study().quantify().quantities()) {
            arms(quantity).forEach(arm -> add(table, List.of(quantity.label(), arm.label()), figures, arm, quantity));
        }
        return table.build();
    }

    private Stream<Arm> arms(Quantity quantity) {
        return analysis.study().arms().stream()
                .filter(arm -> quantity.isGivenBy(analysis.study().method(arm)));
    }

    static Table.Builder withFigures(List<String> first, List<Figure> figures) {
        Stream<String> headings =
                figures.stream().map(figure -> FigureWords.heading(figure) + (figure.isRelative() ? " (%)" : ""));
        return Table.withColumns(Stream.concat(first.stream(), headings).toArray(String[]::new));
    }

    private void add(Table.Builder table, List<String> first, List<Figure> figures, Arm arm, Quantity quantity) {
        Stream<String> cells = figures.stream()
                .map(figure -> FigureWords.estimate(figure, analysis.figure(figure, arm, quantity, Stratum.ALL), ""));
        table.row(Stream.concat(first.stream(), cells).toArray());
    }

    /** The verdict on every margin, a row for each quantity and figure. */
    Table verdicts() {
        Table.Builder table = withVerdicts();
        for (Quantity quantity : analysis.study().quantify().quantities()) {
            Stream.of(Figure.values())
                    .map(figure -> analysis.accuracy(figure, quantity))
                    .filter(one -> one.margin().isPresent())
                    .forEach(one -> addVerdicts(table, one));
        }
        return table.build();
    }

    static Table.Builder withVerdicts() {
        return Table.withColumns("quantity", "figure", "margin", "Non-inferior", "Inconclusive", "Inferior");
    }

    static void addVerdicts(Table.Builder table, Measured judged) {
        List<Difference> differences = judged.againstReference();
        table.row(
                judged.label(),
                FigureWords.heading(judged.kind()),
                Terms.margin(judged),
                arms(differences, Verdict.NON_INFERIOR),
                arms(differences, Verdict.INCONCLUSIVE),
                arms(differences, Verdict.INFERIOR));
    }

    private static @Nullable String arms(List<Difference> differences, Verdict verdict) {
        List<String> arms = Words.arms(differences, verdict);
        return arms.isEmpty() ? null : String.join(", ", arms);
    }

    /** The leading quantity's differences from the reference, in the headline figures and those with a margin. */
    Table againstReference() {
        Table.Builder table = withDifferences();
        Quantity quantity = analysis.leading();
        for (Figure figure : Figure.values()) {
            if (Words.HEADLINE.contains(figure)
                    || analysis.study()
                            .compare()
                            .margin(figure, quantity.measure())
                            .isPresent()) {
                for (Difference difference : analysis.againstReference(figure, quantity)) {
                    if (!quantity.isGivenBy(
                            analysis.study().method(difference.pair().first()))) {
                        continue;
                    }
                    add(
                            table,
                            FigureWords.heading(figure),
                            difference,
                            FigureWords.change(figure, difference.estimate(), figure.isRelative() ? " points" : ""));
                }
            }
        }
        return table.build();
    }

    static Table.Builder withDifferences() {
        return Table.withColumns("figure", "arm", "Difference (95% interval)", "p", "p_adjusted", "verdict");
    }

    static void add(Table.Builder table, String figure, Difference difference, String change) {
        Verdict verdict = difference.verdict();
        table.row(
                figure,
                difference.pair().first().label(),
                change,
                difference.estimate().p(),
                difference.adjustedP(),
                verdict == null ? null : verdict.text());
    }
}
