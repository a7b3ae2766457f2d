package org.merit.workflow.power;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.nogold.verdict.PatientsNeeded;
import org.merit.stats.nogold.verdict.PatientsNeeded.Size;
import org.merit.stats.nogold.verdict.Rates;
import org.merit.stats.nogold.verdict.Scenario;

/** Words and tabulates the patients that a ranking without a gold standard needs. */
record NoGoldPlanReport(Scenario scenario, PatientsNeeded needed, double target, Result.Builder result) {
    private static final String GOAL = "chance of a supported verdict that names the most precise method";

    void add(@Nullable Size given) {
        result.answer(answer());
        if (given != null) {
            result.answer("With " + given.patients() + " patients the chance is "
                    + Math.round(100 * given.rates().chance()) + "%.");
        }
        boolean reached = needed.outcome() == PatientsNeeded.Outcome.REACHED;
        result.section("Size")
                .table(
                        "sample_size",
                        "Patients needed",
                        "The patients for the target " + GOAL + ".",
                        Table.withColumns("patients", "power", "reachable", "note")
                                .row(
                                        reached ? needed.patients() : null,
                                        reached ? target : null,
                                        reached,
                                        reached ? "" : answer())
                                .build(),
                        NamedTable.Shown.DATA);
        List<Size> sizes = Stream.concat(
                        Stream.ofNullable(given),
                        needed.tried().stream().filter(size -> given == null || size.patients() != given.patients()))
                .sorted(Comparator.comparingInt(Size::patients))
                .toList();
        if (!sizes.isEmpty()) {
            curve(sizes);
        }
        assumptions();
    }

    private String answer() {
        String goal = PlanText.percent(target) + " " + GOAL;
        return switch (needed.outcome()) {
            case REACHED ->
                (needed.patients() == PatientsNeeded.LEAST_PATIENTS ? "As few as " : "About ")
                        + needed.patients() + " patients reach the target of " + PlanText.percent(target) + " for the "
                        + GOAL + ", " + name(0) + ".";
            case TIE ->
                "No number of patients suffices: " + name(0) + " and " + name(1)
                        + " are equally precise, so neither is the best. State the least difference that matters.";
            case NORMAL_TRUTH ->
                "No number of patients suffices: when the true values are normal, noise that methods "
                        + "share can be neither seen nor ruled out. It takes cases of known truth, or a cohort whose "
                        + "values are skewed or flat.";
            case BEYOND_SEARCH ->
                "No number of patients up to " + PatientsNeeded.MOST_PATIENTS
                        + ", where the search ends, reaches the target " + goal + ". The lead of " + name(0) + " over "
                        + name(1) + " is too small, or the true values are too near to normal.";
        };
    }

    private String name(int place) {
        return scenario.methods().get(scenario.ranking().get(place));
    }

    private void curve(List<Size> sizes) {
        Table.Builder table = Table.withColumns("patients", "power", "se", "supported_wrong", "trials");
        List<Plot.Point> points = new ArrayList<>();
        for (Size size : sizes) {
            Rates rates = size.rates();
            double se = Math.sqrt(rates.chance() * (1 - rates.chance()) / rates.trials());
            table.row(size.patients(), rates.chance(), se, rates.chanceWrong(), rates.trials());
            points.add(new Plot.Point(size.patients(), rates.chance()));
        }
        Plot plot = new Plot(
                "",
                Plot.Axis.log("Patients"),
                Plot.Axis.unit("Supported and right"),
                List.of(new Plot.Series("Simulated", Plot.Style.JOINED, points)),
                Plot.Reference.level(target));
        result.table(
                        "power_curves",
                        "Simulated studies",
                        "Power is the " + GOAL + ". Sizes that fall far short get fewer trials.",
                        table.build(),
                        NamedTable.Shown.SUMMARY)
                .add(new Chart(
                        "power",
                        "Power by the number of patients",
                        "The " + GOAL + ". The level line is the target.",
                        List.of(plot)));
    }

    private void assumptions() {
        List<String> methods = scenario.methods();
        Table.Builder noise = Table.withColumns("method", "relative_nsr");
        Table.Builder pairs = Table.withColumns("method", "other", "correlation");
        for (int k = 0; k < methods.size(); k++) {
            noise.row(methods.get(k), scenario.relativeNsr(k));
            for (int l = k + 1; l < methods.size(); l++) {
                pairs.row(methods.get(k), methods.get(l), scenario.correlation(k, l));
            }
        }
        result.setting("truth", scenario.truth().name())
                .section("Assumptions")
                .table(
                        "methods",
                        "Assumed precision",
                        "Methods are linear, with normal noise. True values are "
                                + scenario.truth().name() + ", one for each patient.",
                        noise.build(),
                        NamedTable.Shown.SUMMARY)
                .table(
                        "noise_correlations",
                        "Assumed correlation of noise",
                        "",
                        pairs.build(),
                        NamedTable.Shown.REPORT);
    }
}
