package org.merit.workflow.choice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.HeatMap;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Holm;
import org.merit.stats.choice.ChoiceStudy;
import org.merit.stats.choice.Score;
import org.merit.stats.choice.SignedRank;
import org.merit.stats.study.Reading;
import org.merit.workflow.comparison.Contrast;
import org.merit.workflow.comparison.Prose;

/** Accuracy by reader and confidence, and the signed-rank tests between readers that are paired over it. */
final class ConfidenceReport {
    private static final int MOST_TESTED = 100;
    private static final int MOST_DRAWN = 24;
    private static final HeatMap.Shading P_SHADING = new HeatMap.Shading("p", List.of(0.001, 0.01, 0.05, 0.1), 0.1);

    private final ChoiceStudy study;
    private final double chance;
    private final List<Method> methods = new ArrayList<>();

    /** The readers who gave a confidence under one method, their scores at each level, and the test of each pair. */
    private record Method(String name, List<String> readers, List<List<Score>> scores, List<Pair> pairs) {
        double[] adjustedP() {
            return Holm.adjust(
                    pairs.stream().mapToDouble(pair -> pair.test().p()).toArray());
        }
    }

    private record Pair(int first, int second, SignedRank test) {}

    ConfidenceReport(ChoiceStudy study, double chance) {
        this.study = study;
        this.chance = chance;
        for (int m = 0; m < study.reads().methods().size(); m++) {
            List<String> readers = new ArrayList<>();
            List<List<Score>> scores = new ArrayList<>();
            for (int r = 0; r < study.reads().readers().size(); r++) {
                List<Score> own = study.byConfidence(m, r);
                if (own.stream().anyMatch(score -> score.trials() > 0)) {
                    readers.add(study.reads().readers().get(r));
                    scores.add(own);
                }
            }
            if (!readers.isEmpty()) {
                methods.add(new Method(study.reads().methods().get(m), readers, scores, pairs(scores)));
            }
        }
    }

    private static List<Pair> pairs(List<List<Score>> scores) {
        List<Pair> pairs = new ArrayList<>();
        for (int a = 0; a < scores.size() && scores.size() <= MOST_TESTED; a++) {
            for (int b = a + 1; b < scores.size(); b++) {
                pairs.add(new Pair(a, b, SignedRank.of(scores.get(a), scores.get(b))));
            }
        }
        return pairs;
    }

    void addTo(Result.Builder result) {
        if (methods.isEmpty()) {
            return;
        }
        result.section("Confidence");
        List<Method> drawn = methods.stream()
                .filter(method -> method.readers().size() <= MOST_DRAWN)
                .toList();
        if (!drawn.isEmpty()) {
            result.add(new Chart(
                    "confidence",
                    "Accuracy by reader and confidence",
                    "The number of trials is in brackets. Grey cells have none.",
                    drawn.stream().<Chart.Panel>map(this::accuracyMap).toList()));
        }
        List<Chart.Panel> tested = drawn.stream()
                .filter(method -> !method.pairs().isEmpty())
                .<Chart.Panel>map(this::pMap)
                .toList();
        if (!tested.isEmpty()) {
            result.add(new Chart(
                    "wilcoxon",
                    "Signed-rank tests between readers",
                    "Exact two-sided p, not adjusted, paired over the levels of confidence that both used.",
                    tested));
        }
        Table pairs = pairTable();
        result.table(
                "confidence",
                "Accuracy by confidence",
                "",
                levelTable(),
                drawn.size() < methods.size() ? NamedTable.Shown.REPORT : NamedTable.Shown.DATA);
        result.table(
                "wilcoxon",
                "Signed-rank tests",
                "The statistic sums the ranks of the levels where the first reader was more accurate. The adjusted p is Holm's.",
                pairs,
                pairs.rows().isEmpty() ? NamedTable.Shown.DATA : NamedTable.Shown.REPORT);
        warn(result::warning);
    }

    String methods() {
        return tests().findAny().isEmpty()
                ? ""
                : " Pairs of readers were compared by Wilcoxon signed-rank tests of their accuracy at each level of confidence that both used"
                        + (study.banded() ? ", in " + ChoiceStudy.BANDS + " bands of equal width" : "")
                        + "; zero differences were dropped, and p was exact with ties.";
    }

    String results() {
        long pairs = tests().count();
        long plain = tests().filter(test -> test.p() < Contrast.LEVEL).count();
        long adjusted = methods.stream()
                .flatMapToDouble(method -> Arrays.stream(method.adjustedP()))
                .filter(p -> p < Contrast.LEVEL)
                .count();
        if (pairs == 0) {
            return "";
        }
        return powerless()
                ? " With so few levels of confidence, no signed-rank test between readers could reach p < 0.05."
                : " Of " + Prose.count(pairs, "signed-rank test") + " between readers, " + ChoiceWords.spelt(plain)
                        + " had p < 0.05"
                        + (plain == 0 ? "." : " (" + ChoiceWords.spelt(adjusted) + " after adjustment).");
    }

    private Stream<SignedRank> tests() {
        return methods.stream()
                .flatMap(method -> method.pairs().stream())
                .map(Pair::test)
                .filter(test -> test.pairs() > 0);
    }

    private boolean powerless() {
        return tests().findAny().isPresent() && tests().allMatch(test -> test.leastP() >= Contrast.LEVEL);
    }

    private void warn(Consumer<String> warnings) {
        long all =
                study.reads().readings().stream().mapToLong(Reading::readCount).sum();
        long rated = methods.stream()
                .flatMap(method -> method.scores().stream())
                .flatMap(List::stream)
                .mapToLong(Score::trials)
                .sum();
        if (rated < all) {
            warnings.accept("The confidence is missing in " + Prose.count(all - rated, "trial")
                    + ", which count in the proportions correct but not by confidence.");
        }
        if (study.banded()) {
            warnings.accept("The confidence has over " + ChoiceStudy.MOST_LEVELS + " values, and was grouped into "
                    + ChoiceStudy.BANDS + " bands of equal width.");
        }
        if (!study.levels().ordered()) {
            warnings.accept(
                    "The levels of confidence are words, and are shown alphabetically. Give their order with --scale.");
        }
        if (powerless()) {
            warnings.accept(
                    "No signed-rank test can reach p < 0.05, which takes six levels of confidence that both readers used. A large p there does not show that readers are alike.");
        }
        if (methods.stream().anyMatch(method -> method.readers().size() > MOST_TESTED)) {
            warnings.accept(
                    "Readers are compared in pairs only where a method has at most " + MOST_TESTED + " of them.");
        }
    }

    private Table levelTable() {
        Table.Builder table = Table.withColumns("method", "reader", "confidence", "correct", "trials", "estimate");
        for (Method method : methods) {
            for (int r = 0; r < method.readers().size(); r++) {
                for (int level = 0; level < study.levels().size(); level++) {
                    Score score = method.scores().get(r).get(level);
                    table.row(
                            method.name(),
                            method.readers().get(r),
                            study.levels().names().get(level),
                            score.correct(),
                            score.trials(),
                            score.proportion());
                }
            }
        }
        return table.build();
    }

    private Table pairTable() {
        Table.Builder table = Table.withColumns("method", "first", "second", "levels", "statistic", "p", "p_adjusted");
        for (Method method : methods) {
            double[] adjusted = method.adjustedP();
            for (int i = 0; i < adjusted.length; i++) {
                Pair pair = method.pairs().get(i);
                table.row(
                        method.name(),
                        method.readers().get(pair.first()),
                        method.readers().get(pair.second()),
                        pair.test().pairs(),
                        pair.test().statistic(),
                        pair.test().p(),
                        adjusted[i]);
            }
        }
        return table.build();
    }

    private HeatMap accuracyMap(Method method) {
        List<List<HeatMap.Cell>> cells = method.scores().stream()
                .map(row -> row.stream()
                        .map(score -> score.trials() == 0
                                ? HeatMap.Cell.EMPTY
                                : new HeatMap.Cell(
                                        score.proportion(),
                                        Numbers.decimals(score.proportion(), 2) + " (" + score.trials() + ")"))
                        .toList())
                .toList();
        return new HeatMap(
                title(method),
                new HeatMap.Labels("Reader", method.readers()),
                new HeatMap.Labels("Confidence", study.levels().names()),
                cells,
                new HeatMap.Shading(
                        "Proportion correct", List.of(0.0, chance / 2, chance, (1 + chance) / 2, 1.0), chance));
    }

    private HeatMap pMap(Method method) {
        Map<List<String>, HeatMap.Cell> cells = new HashMap<>();
        for (Pair pair : method.pairs()) {
            if (pair.test().pairs() > 0) {
                cells.put(
                        List.of(
                                method.readers().get(pair.first()),
                                method.readers().get(pair.second())),
                        new HeatMap.Cell(pair.test().p(), Numbers.p(pair.test().p())));
            }
        }
        return HeatMap.symmetric(title(method), new HeatMap.Labels("Reader", method.readers()), cells, P_SHADING);
    }

    private String title(Method method) {
        return study.reads().methods().size() > 1 ? method.name() : "";
    }
}
