package org.merit.trial.result;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.HeatMap;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.verdict.Assessment;
import org.merit.trial.analysis.Contestants;
import org.merit.trial.analysis.Rehearsal;
import org.merit.trial.study.Study;
import org.merit.trial.study.WithoutTruth;
import org.merit.workflow.nogold.VerdictWords;

/** The ranking made without truth, beside the true one. It has its own section and tables, and is no part of the answer. */
final class RehearsalReport {
    private static final HeatMap.Shading CORRELATION = new HeatMap.Shading("Correlation", List.of(-1.0, 0.0, 1.0), 0);

    private final Result.Builder result;
    private final WithoutTruth asked;
    private final Table.Builder verdicts = Table.withColumns(
            "across",
            "measure",
            "log",
            "lesions",
            "patients",
            "supported",
            "noise",
            "best",
            "true_best",
            "best_right",
            "order_right",
            "note");
    private final Table.Builder ranking =
            Table.withColumns("across", "name", "true_rank", "rank", "true_p_best", "p_best", "supported");
    private final Table.Builder figures =
            Table.withColumns("across", "name", "figure", "estimate", "lower", "upper", "note");
    private final Table.Builder noise = Table.withColumns("across", "first", "second", "true_correlation");

    private RehearsalReport(Result.Builder result, WithoutTruth asked) {
        this.result = result;
        this.asked = asked;
    }

    static void addTo(Result.Builder result, Study study, List<Rehearsal> rehearsals) {
        if (!rehearsals.isEmpty()) {
            new RehearsalReport(result, study.compare().withoutTruth()).add(rehearsals);
        }
    }

    private void add(List<Rehearsal> rehearsals) {
        boolean anyDone = rehearsals.stream().anyMatch(Rehearsal.Done.class::isInstance);
        result.section("Ranking without the truth");
        if (anyDone) {
            result.paragraph(
                    "On patients, 'merit analyze nogold' ranks methods without knowing the true values. Here it sees"
                            + " one scan of each lesion, and is then checked against them. "
                            + VerdictWords.PRECISION_ONLY);
        }
        for (Rehearsal rehearsal : rehearsals) {
            if (rehearsal instanceof Rehearsal.Done done) {
                describe(done);
                tabulate(done);
            } else if (rehearsal instanceof Rehearsal.Skipped skipped) {
                Contestants who = skipped.contestants();
                result.paragraph("The " + who.across().text() + " were not ranked without the truth. " + skipped.why());
                verdicts.row(
                        who.across().text(),
                        asked.measure().text(),
                        asked.log(),
                        who.lesions().size(),
                        who.patientCount(),
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        skipped.why());
            }
        }
        result.table(
                        "nogold_ranking",
                        "Ranking by precision, with and without the truth",
                        "Rank and P best, the share of resamples in which it comes first, are found without the truth. They are a finding only if supported.",
                        ranking.build(),
                        anyDone ? Shown.SUMMARY : Shown.DATA)
                .table(
                        "nogold_verdicts",
                        "Verdicts without the truth",
                        "And whether each was right.",
                        verdicts.build(),
                        Shown.DATA)
                .table(
                        "nogold_figures",
                        "Relative noise-to-slope ratios",
                        "With 95% intervals.",
                        figures.build(),
                        Shown.DATA)
                .table(
                        "nogold_noise",
                        "True correlations of the errors",
                        "One row for each pair.",
                        noise.build(),
                        Shown.DATA);
    }

    private void describe(Rehearsal.Done done) {
        Contestants who = done.contestants();
        String across = who.across().text();
        result.paragraph("Across " + across + ": " + who.subject() + (asked.log() ? ", as logarithms, of " : ", of ")
                + Words.count(who.lesions().size(), "lesion") + " in " + Words.count(who.patientCount(), "patient")
                + "."
                + (who.leftOut() == 0
                        ? ""
                        : " Both rankings leave out " + Words.count(who.leftOut(), "lesion")
                                + " with an empty outline."));
        new RehearsalWords(done, asked.log()).paragraphs().forEach(result::paragraph);
        List<Chart.Panel> panels =
                new ArrayList<>(List.of(forest("With the truth", done, done.truth()::nsr, k -> false)));
        Assessment blind = done.blind();
        for (Noise kind : Noise.values()) {
            if (blind.has(kind)) {
                panels.add(forest(
                        "Without: " + key(kind) + " noise",
                        done,
                        blind.bootstrap(kind)::nsr,
                        blind.fit(kind)::noiseNearFloor));
            }
        }
        result.add(new Chart(
                "nogold_" + across,
                "Noise-to-slope ratios of the " + across,
                "Noise SD over slope, in SDs of the true values; smaller is more precise. Rows are in the true order, and bars are 95% intervals. A fit found no noise to measure in a row marked *."
                        + (blind.has(Noise.CORRELATED)
                                        && blind.fit(Noise.CORRELATED).singular()
                                ? " The fit with correlated noise is singular, so the size of its ratios means little."
                                : ""),
                panels));
        Map<List<String>, HeatMap.Cell> cells = new HashMap<>();
        List<String> names = who.names();
        for (int k = 0; k < names.size(); k++) {
            for (int l = k + 1; l < names.size(); l++) {
                double correlation = done.truth().noiseCorrelation(k, l);
                cells.put(
                        List.of(names.get(k), names.get(l)),
                        new HeatMap.Cell(correlation, Numbers.decimals(correlation, 2)));
                noise.row(across, names.get(k), names.get(l), correlation);
            }
        }
        result.add(new Chart(
                "nogold_noise_" + across,
                "True correlations of the " + across + "' errors",
                "Between the residuals from each one's line on the true values.",
                List.of(HeatMap.symmetric("", new HeatMap.Labels("", names), cells, CORRELATION))));
    }

    private static Forest forest(String title, Rehearsal.Done done, IntFunction<Estimate> nsr, IntPredicate atFloor) {
        List<Forest.Row> rows = new ArrayList<>();
        for (int k : done.truth().ranking()) {
            Estimate one = nsr.apply(k);
            rows.add(new Forest.Row(
                    done.contestants().names().get(k) + (atFloor.test(k) ? " *" : ""),
                    one.value(),
                    one.lower(),
                    one.upper()));
        }
        return new Forest(title, "Relative NSR", rows, 0);
    }

    private void tabulate(Rehearsal.Done done) {
        Contestants who = done.contestants();
        String across = who.across().text();
        Assessment blind = done.blind();
        List<Integer> order = done.truth().ranking();
        verdicts.row(
                across,
                asked.measure().text(),
                asked.log(),
                who.lesions().size(),
                who.patientCount(),
                blind.supported(),
                key(blind.basis()),
                who.names().get(blind.ranking().get(0)),
                who.names().get(order.get(0)),
                done.bestIsRight(),
                order.equals(blind.ranking()),
                new VerdictWords(who.readings(), blind, asked.log()).reasons());
        for (int k : order) {
            String name = who.names().get(k);
            ranking.row(
                    across,
                    name,
                    order.indexOf(k) + 1,
                    blind.ranking().indexOf(k) + 1,
                    done.truth().pBest(k),
                    blind.pBest(k),
                    blind.supported());
            figure(across, name, "true", done.truth().nsr(k), "");
            for (Noise kind : Noise.values()) {
                if (blind.has(kind)) {
                    figure(
                            across,
                            name,
                            key(kind),
                            blind.bootstrap(kind).nsr(k),
                            blind.fit(kind).noiseNearFloor(k) ? "too small to measure" : "");
                }
            }
        }
    }

    private void figure(String across, String name, String kind, Estimate nsr, String note) {
        figures.row(across, name, "nsr_" + kind, nsr.value(), nsr.lower(), nsr.upper(), note);
    }

    private static String key(Noise kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
