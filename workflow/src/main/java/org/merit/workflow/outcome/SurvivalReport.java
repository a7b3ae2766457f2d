package org.merit.workflow.outcome;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.outcome.KaplanMeier;
import org.merit.stats.outcome.KaplanMeier.Point;
import org.merit.stats.outcome.KaplanMeier.Scale;
import org.merit.stats.outcome.LogRank;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.RiskGroups;
import org.merit.stats.outcome.Survival;

/** Kaplan-Meier curves of all patients and of each method's risk groups, with medians and log-rank tests. */
final class SurvivalReport {
    /** A curve keeps every step up to about this many patients. */
    private static final int MOST_STEPS = 1000;

    private final List<Double> times;
    private final Table.Builder atRisk;
    private final Table.Builder survival = pointTable();
    private final Table.Builder curves = pointTable();
    private final Table.Builder medians = Table.withColumns(
            "method", "group", "patients", "events", "median", "lower", "upper", "lower_log", "upper_log");
    private final Table.Builder tests =
            Table.withColumns("method", "cut", "observed_high", "expected_high", "variance", "chi_square", "df", "p");
    private final List<Chart.Panel> panels = new ArrayList<>();

    private SurvivalReport(List<Double> times) {
        this.times = times;
        atRisk = Table.withColumns(Stream.concat(
                        Stream.of("method", "group"), times.stream().map(time -> Numbers.rounded(time, 15)))
                .toArray(String[]::new));
    }

    static void addTo(Result.Builder result, Sample sample, OutcomeOptions options) {
        Survival all = sample.outcomes().survival().orElseThrow();
        SurvivalReport report = new SurvivalReport(Stream.concat(
                        options.times().isEmpty() ? roundTimes(all.lastTime()) : options.times().stream(),
                        Stream.of(sample.horizon()))
                .distinct()
                .sorted()
                .toList());
        report.panel("All patients", report.curve(null, "all", all, 1));
        boolean fixed = options.thresholds().given();
        for (MethodScores method : sample.methods()) {
            RiskGroups groups = fixed
                    ? RiskGroups.atThreshold(
                            method.thresholded(), options.thresholds().of(method.method()))
                    : RiskGroups.atQuantiles(method.scores(), options.groups());
            if (groups.count() == 1) {
                result.warning("The scores of " + method.method() + " put every patient in one risk group.");
            } else {
                report.split(method.method(), groups, all, sample.varianceFactor());
            }
        }
        report.write(
                result,
                fixed
                        ? "The high group's scores are at or above the threshold."
                        : options.groups() == 2
                                ? "The high group's scores are above the median."
                                : "The groups are split at quantiles of the score.");
    }

    private void write(Result.Builder result, String rule) {
        result.section("Survival by risk group")
                .add(new Chart(
                        "survival", "Kaplan-Meier curves", rule + " Faint lines are pointwise 95% intervals.", panels))
                .table(
                        "at_risk",
                        "Numbers at risk",
                        "Patients followed at least until each time.",
                        atRisk.build(),
                        Shown.REPORT)
                .table(
                        "medians",
                        "Median survival",
                        "The 95% interval is from the log-log scale; the last two columns are from the log scale, R's default. A dash means not reached.",
                        medians.build(),
                        Shown.REPORT)
                .table(
                        "logrank",
                        "Log-rank tests",
                        "Whether a method's groups differ, with the cut and events of its highest group. A smaller p does not make one method better than another.",
                        tests.build(),
                        Shown.REPORT)
                .table("survival", "Survival at chosen times", "", survival.build(), Shown.DATA)
                .table("survival_curves", "Steps of the curves", "", curves.build(), Shown.DATA);
    }

    private void split(String method, RiskGroups groups, Survival all, double varianceFactor) {
        int top = groups.count() - 1;
        List<Plot.Series> series = new ArrayList<>();
        for (int g = top; g >= 0; g--) {
            String name = g == 0 ? "low" : g == top ? "high" : top == 2 ? "middle" : "middle " + g;
            series.addAll(curve(method, name, all.select(groups.members(g)), varianceFactor));
        }
        panel(method, series);
        LogRank test = groups.logRank(all).widened(varianceFactor);
        tests.row(
                method,
                groups.cuts().get(top - 1),
                test.observed().get(top),
                test.expected().get(top),
                test.variances().get(top),
                test.chiSquare(),
                test.df(),
                test.p());
    }

    private void panel(String title, List<Plot.Series> series) {
        panels.add(new Plot(title, Plot.Axis.fromZero("Time"), Plot.Axis.unit("Free of the event"), series, null));
    }

    /** Adds a group's rows, and gives its lines. */
    private List<Plot.Series> curve(@Nullable String method, String group, Survival cases, double varianceFactor) {
        KaplanMeier curve = new KaplanMeier(cases, varianceFactor);
        Estimate median = curve.median(Scale.LOG_LOG);
        Estimate log = curve.median(Scale.LOG);
        medians.row(
                method,
                group,
                cases.size(),
                cases.eventCount(),
                median.value(),
                median.lower(),
                median.upper(),
                log.lower(),
                log.upper());
        List<@Nullable Object> counts = new ArrayList<>();
        counts.add(method);
        counts.add(group);
        for (double time : times) {
            Point point = curve.at(time);
            counts.add(point.atRisk());
            row(survival, method, group, point);
        }
        atRisk.row(counts.toArray());
        List<Point> steps = thinned(curve.drops());
        steps.forEach(point -> row(curves, method, group, point));
        double end = cases.lastTime();
        return List.of(
                new Plot.Series(group, Plot.Style.LINE, stairs(steps, Point::survival, end)),
                new Plot.Series(group, Plot.Style.FAINT_LINE, stairs(steps, at -> at.lower(Scale.LOG_LOG), end)),
                new Plot.Series(group, Plot.Style.FAINT_LINE, stairs(steps, at -> at.upper(Scale.LOG_LOG), end)));
    }

    private static Table.Builder pointTable() {
        return Table.withColumns("method", "group", "time", "at_risk", "survival", "se", "lower", "upper");
    }

    private static void row(Table.Builder table, @Nullable String method, String group, Point at) {
        table.row(
                method,
                group,
                at.time(),
                at.atRisk(),
                at.survival(),
                at.se(),
                at.lower(Scale.LOG_LOG),
                at.upper(Scale.LOG_LOG));
    }

    private static List<Point> thinned(List<Point> drops) {
        if (drops.size() <= MOST_STEPS) {
            return drops;
        }
        List<Point> kept = new ArrayList<>();
        double level = 1;
        for (int k = 0; k < drops.size(); k++) {
            if (level - drops.get(k).survival() >= 1.0 / MOST_STEPS || k == drops.size() - 1) {
                kept.add(drops.get(k));
                level = drops.get(k).survival();
            }
        }
        return kept;
    }

    private static List<Plot.Point> stairs(List<Point> steps, ToDoubleFunction<Point> height, double end) {
        List<Plot.Point> points = new ArrayList<>(List.of(new Plot.Point(0, 1)));
        double level = 1;
        for (Point step : steps) {
            points.add(new Plot.Point(step.time(), level));
            level = height.applyAsDouble(step);
            points.add(new Plot.Point(step.time(), level));
        }
        points.add(new Plot.Point(end, level));
        return points;
    }

    /** From 0, in at most eight steps of 1, 2 or 5 times a power of ten. */
    private static Stream<Double> roundTimes(double last) {
        int power = (int) Math.floor(Math.log10(Math.max(last, 1e-9) / 8));
        BigDecimal step = IntStream.of(1, 2, 5, 10)
                .mapToObj(digit -> BigDecimal.valueOf(digit, -power))
                .filter(size -> size.doubleValue() * 9 > last)
                .findFirst()
                .orElseThrow();
        return Stream.iterate(BigDecimal.ZERO, time -> time.doubleValue() <= last, step::add)
                .map(BigDecimal::doubleValue);
    }
}
