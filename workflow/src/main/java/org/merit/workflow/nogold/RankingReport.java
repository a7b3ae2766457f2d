package org.merit.workflow.nogold;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.HeatMap;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.Holm;
import org.merit.stats.nogold.Bootstrap;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.verdict.Assessment;
import org.merit.workflow.comparison.Prose;

/** The ranking, the noise-to-slope ratios and their differences, and how often each method takes each place. */
final class RankingReport {
    private static final String AT_FLOOR = "too small to measure";

    private final Ranked ranked;
    private final Assessment assessment;
    private final List<String> methods;

    RankingReport(Ranked ranked) {
        this.ranked = ranked;
        assessment = ranked.assessment();
        methods = ranked.methods();
    }

    void addTo(Result.Builder result) {
        String unsupported = assessment.supported() ? "" : "Not a finding: the data do not support it. ";
        result.table(
                "ranking",
                "Ranking by precision" + (assessment.supported() ? "" : " (not supported)"),
                unsupported
                        + "The column p best is the share of resamples in which a method comes first, which is not the chance that the model is right."
                        + " Supported is the verdict on the best method; settled says whether a place meets the same standard.",
                ranking(),
                NamedTable.Shown.SUMMARY);
        result.table("verdict", "The verdict", "", verdict(), NamedTable.Shown.DATA);
        result.table(
                "figures",
                "Relative noise-to-slope ratio (NSR)",
                "A method's noise SD over its slope, in SDs of the true values; smaller is more precise. With 95% bootstrap intervals over patients.",
                figures(),
                NamedTable.Shown.SUMMARY);
        result.add(new Chart(
                "nsr",
                "Noise-to-slope ratios under each assumption",
                unsupported + "Bars are 95% intervals.",
                ranked.noises().stream().map(this::forest).toList()));
        result.add(new Chart(
                "rank_probabilities",
                "How often each method takes each place",
                "The share of resamples. It shows how stable a ranking is under its assumption, even a wrong one.",
                ranked.noises().stream().map(this::places).toList()));
        result.table("rank_probabilities", "Rank probabilities", "", probabilities(), NamedTable.Shown.DATA);
        result.table(
                "differences",
                "Differences in NSR, first minus second",
                "Below 0 favours the first. Each holds only under its assumption, and does not replace the verdict."
                        + " The 95% intervals are not adjusted; the adjusted p is Holm's, within each figure.",
                differences(),
                NamedTable.Shown.REPORT);
    }

    /** What must be said in place of a method's NSR; mostly empty. */
    static String note(Fit fit, int method) {
        return fit.noiseNearFloor(method) ? AT_FLOOR : "";
    }

    private static String figure(Noise noise) {
        return "nsr_" + ReasonWords.key(noise);
    }

    private Table ranking() {
        Table.Builder table = Table.withColumns("method", "rank", "p_best", "supported", "settled", "noise");
        List<Integer> order = assessment.ranking();
        for (int place = 0; place < order.size(); place++) {
            int method = order.get(place);
            table.row(
                    methods.get(method),
                    place + 1,
                    assessment.pBest(method),
                    assessment.supported(),
                    place < assessment.settledPlaces(),
                    ReasonWords.key(assessment.basis()));
        }
        return table.build();
    }

    private Table verdict() {
        VerdictWords words =
                new VerdictWords(ranked.readings(), assessment, ranked.options().log());
        return Table.withColumns("supported", "reasons", "remedies")
                .row(assessment.supported(), words.reasons(), words.remedies())
                .build();
    }

    private Table figures() {
        Table.Builder table = Table.withColumns("method", "figure", "estimate", "se", "lower", "upper", "rank", "note");
        for (Noise noise : Noise.values()) {
            for (int method : assessment.ranking()) {
                if (assessment.has(noise)) {
                    Fit fit = assessment.fit(noise);
                    Estimate nsr = assessment.bootstrap(noise).nsr(method);
                    table.row(
                            methods.get(method),
                            figure(noise),
                            nsr.value(),
                            nsr.se(),
                            nsr.lower(),
                            nsr.upper(),
                            fit.ranking().indexOf(method) + 1,
                            note(fit, method));
                } else {
                    table.row(methods.get(method), figure(noise), null, null, null, null, null, "not fitted");
                }
            }
        }
        return table.build();
    }

    private Table differences() {
        Table.Builder table =
                Table.withColumns("figure", "first", "second", "estimate", "se", "lower", "upper", "p", "p_adjusted");
        List<int[]> pairs = IntStream.range(0, methods.size())
                .boxed()
                .flatMap(first ->
                        IntStream.range(first + 1, methods.size()).mapToObj(second -> new int[] {first, second}))
                .toList();
        for (Noise noise : ranked.noises()) {
            Bootstrap bootstrap = assessment.bootstrap(noise);
            double[] p = pairs.stream()
                    .mapToDouble(pair -> bootstrap.p(pair[0], pair[1]))
                    .toArray();
            double[] adjusted = Holm.adjust(p);
            for (int at = 0; at < p.length; at++) {
                int[] pair = pairs.get(at);
                Estimate gap = bootstrap.difference(pair[0], pair[1]);
                table.row(
                        figure(noise),
                        methods.get(pair[0]),
                        methods.get(pair[1]),
                        gap.value(),
                        gap.se(),
                        gap.lower(),
                        gap.upper(),
                        p[at],
                        adjusted[at]);
            }
        }
        return table.build();
    }

    private Table probabilities() {
        Table.Builder table = Table.withColumns("noise", "method", "rank", "probability");
        for (Noise noise : ranked.noises()) {
            for (int method = 0; method < methods.size(); method++) {
                for (int place = 0; place < methods.size(); place++) {
                    table.row(
                            ReasonWords.key(noise),
                            methods.get(method),
                            place + 1,
                            assessment.bootstrap(noise).rankProbability(method, place));
                }
            }
        }
        return table.build();
    }

    private Chart.Panel forest(Noise noise) {
        List<Forest.Row> rows = new ArrayList<>();
        for (int method : assessment.ranking()) {
            Estimate nsr = assessment.bootstrap(noise).nsr(method);
            boolean floor = assessment.fit(noise).noiseNearFloor(method);
            rows.add(new Forest.Row(
                    methods.get(method) + (floor ? " (" + AT_FLOOR + ")" : ""), nsr.value(), nsr.lower(), nsr.upper()));
        }
        return new Forest(Prose.heading(ReasonWords.noise(noise)), "Relative NSR (smaller is more precise)", rows, 0);
    }

    private Chart.Panel places(Noise noise) {
        List<List<HeatMap.Cell>> cells = assessment.ranking().stream()
                .map(method -> IntStream.range(0, methods.size())
                        .mapToDouble(place -> assessment.bootstrap(noise).rankProbability(method, place))
                        .mapToObj(share -> new HeatMap.Cell(share, ReasonWords.percent(share)))
                        .toList())
                .toList();
        return new HeatMap(
                Prose.heading(ReasonWords.noise(noise)),
                new HeatMap.Labels(
                        "Method",
                        assessment.ranking().stream().map(methods::get).toList()),
                new HeatMap.Labels(
                        "Place",
                        IntStream.rangeClosed(1, methods.size())
                                .mapToObj(String::valueOf)
                                .toList()),
                cells,
                new HeatMap.Shading("Share of resamples", List.of(0.0, 0.5, 1.0), 0));
    }
}
