package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.RegionAccuracy;
import org.merit.trial.analysis.RegionReadings;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity.Regional;
import org.merit.workflow.accuracy.FigureCharts;
import org.merit.workflow.accuracy.FigureWords;

/** The task regions in sentences, charts and short tables. */
final class RegionReport {
    private final Analysis analysis;
    private final RegionReadings readings;
    private final Regional all;

    /** Each region, by the leading measure. */
    private final List<Regional> each;

    private final List<Arm> arms;

    RegionReport(Analysis analysis) {
        this.analysis = analysis;
        readings = analysis.regions();
        all = readings.leading();
        each = readings.regionals(all.reference()).stream().skip(1).toList();
        arms = analysis.study().arms().stream()
                .filter(arm -> analysis.study().method(arm).measuresRegions())
                .toList();
    }

    private String measure() {
        return all.measureLabel()
                + (all.reference() == null ? "" : " against " + all.reference().replace('_', ' '));
    }

    /** The reference's figures first, and then what the other methods change and the verdicts. */
    List<String> findings() {
        Arm reference = analysis.reference();
        RegionAccuracy error = analysis.accuracy(Figure.NORMALISED_RMSE, all);
        if (!error.figure(reference).isDefined()) {
            return List.of("There is no normalised RMSE of regional " + measure() + " with " + reference.label()
                    + ", since " + error.figure(reference).note().replace("lesion", "region") + ".");
        }
        List<String> sentences = new ArrayList<>(List.of("With " + reference.method() + " at "
                + Words.dose(reference.dose()) + ", " + measure() + " has a normalised RMSE of "
                + Terms.level(error, reference) + " over " + Words.count(each.size(), "region") + worst(reference)
                + "."));
        for (Difference rival : Words.fewOrExtremes(analysis.rivals(error))) {
            Arm arm = rival.pair().first();
            sentences.add("At " + arm.dose().label() + ", using " + arm.method() + " in place of " + reference.method()
                    + " changes the regions' RMSE by "
                    + FigureWords.change(error.kind(), rival.estimate(), " points")
                            .replace(")", Answer.doubt(rival) + ")")
                    + worst(arm) + ".");
        }
        List<RegionAccuracy> judged = judged();
        if (!judged.isEmpty() && arms.size() > 1) {
            List<String> passed = arms.stream()
                    .filter(arm -> judged.stream().allMatch(one -> verdict(one, arm) == Verdict.NON_INFERIOR))
                    .map(Arm::label)
                    .toList();
            sentences.add("Non-inferior to " + reference.label() + " on every margin in every region: "
                    + (passed.isEmpty() ? "no arm" : Words.list(passed)) + ".");
        }
        return sentences;
    }

    private String worst(Arm arm) {
        return each.stream()
                .map(regional -> analysis.accuracy(Figure.RELATIVE_BIAS, regional))
                .filter(bias -> bias.figure(arm).isDefined())
                .max(Comparator.comparingDouble(
                        bias -> Math.abs(bias.figure(arm).value())))
                .map(bias -> "; its greatest bias is " + Terms.level(bias, arm) + ", in "
                        + bias.regional().regionLabel())
                .orElse("");
    }

    private List<RegionAccuracy> judged() {
        return Stream.of(Figure.values())
                .flatMap(figure -> each.stream().map(regional -> analysis.accuracy(figure, regional)))
                .filter(one -> one.margin().isPresent())
                .toList();
    }

    private static Verdict verdict(RegionAccuracy judged, Arm arm) {
        return judged.againstReference(arm).map(Difference::verdict).orElse(Verdict.INCONCLUSIVE);
    }

    void addTo(Result.Builder result, List<String> findings) {
        result.section("Regional uptake");
        findings.forEach(result::paragraph);
        againstDose().ifPresent(result::add);
        result.table(
                "region_summary",
                measure() + " in all regions, with 95% intervals",
                "Regions are averaged within each patient, where biases of both signs cancel, and patients count equally.",
                summary(),
                Shown.SUMMARY);
        byRegion().ifPresent(result::add);
        result.table(
                "summary_by_region",
                measure() + " in each region, with 95% intervals",
                "An image gives its mean within the region's true outline, as far as that lies in the scanner's field."
                        + (all.reference() == null ? "" : " The table figures also has each region's SUVmean."),
                regions(),
                Shown.REPORT);
        if (!judged().isEmpty() && arms.size() > 1) {
            result.table(
                    "region_verdicts",
                    "Each region against its margins",
                    "Against " + analysis.reference().label() + ". An inconclusive verdict needs more patients.",
                    verdicts(),
                    Shown.REPORT);
        }
        result.table(
                "region_measurements",
                "Regions' measurements",
                "One row for each region in each scan.",
                new RegionTables(analysis).measurements(),
                Shown.DATA);
    }

    private Optional<Chart> againstDose() {
        Charts charts = new Charts(analysis);
        return FigureCharts.chart(
                "regions_against_dose",
                measure() + " in all regions, against dose",
                "Normalised RMSE holds both the bias and the spread between repeated scans (wCV)." + FigureCharts.BARS,
                Words.HEADLINE.stream()
                        .map(figure -> new Plot(
                                FigureWords.heading(figure),
                                charts.doseAxis(),
                                Plot.Axis.linear(FigureWords.heading(figure) + " (%)"),
                                charts.overDoses(arm -> FigureCharts.point(
                                        charts.place(arm.dose()),
                                        figure,
                                        analysis.accuracy(figure, all).figure(arm))),
                                Plot.Reference.level(0))));
    }

    private Optional<Chart> byRegion() {
        List<String> shown = SweepSample.methods(analysis.study());
        return FigureCharts.chart(
                "relative_bias_by_region",
                "Relative bias of " + measure() + ", by region",
                "At " + Words.dose(analysis.baseline().dose()) + "." + FigureCharts.BARS,
                arms.stream()
                        .filter(arm -> arm.dose().equals(analysis.baseline().dose()) && shown.contains(arm.method()))
                        .map(arm -> new Forest(arm.method(), "Relative bias (%)", biases(arm), 0)));
    }

    private List<Forest.Row> biases(Arm arm) {
        List<Forest.Row> rows = new ArrayList<>();
        for (Regional regional : each) {
            Estimate bias = analysis.accuracy(Figure.RELATIVE_BIAS, regional).figure(arm);
            if (bias.isDefined()) {
                rows.add(new Forest.Row(
                        regional.regionLabel(), 100 * bias.value(), 100 * bias.lower(), 100 * bias.upper()));
            }
        }
        return rows;
    }

    private Table summary() {
        Table.Builder table = Digests.withFigures(List.of("method", "dose"), Words.HEADLINE);
        arms.forEach(arm -> add(table, List.of(arm.method(), arm.dose().label()), arm, all));
        return table.build();
    }

    private Table regions() {
        Table.Builder table = Digests.withFigures(List.of("region", "arm"), Words.HEADLINE);
        each.forEach(regional ->
                arms.forEach(arm -> add(table, List.of(regional.regionLabel(), arm.label()), arm, regional)));
        return table.build();
    }

    private void add(Table.Builder table, List<String> first, Arm arm, Regional regional) {
        Stream<String> cells = Words.HEADLINE.stream()
                .map(figure -> FigureWords.estimate(
                        figure, analysis.accuracy(figure, regional).figure(arm), ""));
        table.row(Stream.concat(first.stream(), cells).toArray());
    }

    private Table verdicts() {
        Table.Builder table = Digests.withVerdicts();
        judged().forEach(one -> Digests.addVerdicts(table, one));
        return table.build();
    }

    /** Names the regions that were asked for and that no patient's field holds. */
    static Optional<String> warning(Analysis analysis) {
        List<String> held = analysis.regions().names();
        List<String> missing = Objects.requireNonNull(analysis.study().tasks().regions()).include().stream()
                .filter(name -> !held.contains(name))
                .toList();
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("The scanner's field holds no " + String.join(" or ", missing)
                        + " in any patient, so the task regions leaves that out.");
    }
}
