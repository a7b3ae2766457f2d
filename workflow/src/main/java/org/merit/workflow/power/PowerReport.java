package org.merit.workflow.power;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.SampleSize;
import org.merit.workflow.comparison.Prose;

/** Sizes a plan, and reports it in the same way for every kind of study. */
final class PowerReport {
    /** Below this, the large-sample theory behind all but the exact test is in doubt. */
    static final int FEW_CASES = 30;

    private static final int CURVE_POINTS = 100;
    private static final int MOST_CURVES = 8;

    private final Plan plan;
    private final Goal goal;
    private final PlanText text;
    private final Result.Builder result;

    private PowerReport(Plan plan, Goal goal, Result.Builder result) {
        this.plan = plan;
        this.goal = goal;
        this.result = result;
        text = new PlanText(plan, goal.power());
    }

    static void add(Plan plan, Goal goal, Result.Builder result) {
        new PowerReport(plan, goal, result).add();
    }

    private void add() {
        Hypothesis hypothesis = plan.hypothesis();
        result.setting("aim", hypothesis.aim().title())
                .setting("effect", hypothesis.effect())
                .setting("margin", goal.margin())
                .setting("against", plan.quantity().against())
                .setting("power", goal.power())
                .setting("alpha", goal.alpha())
                .setting("readers", plan.readers())
                .setting("cases", goal.cases())
                .setting("unit", plan.sampling().unit());
        List<SampleSize> sizes = new ArrayList<>();
        plan.readers().forEach(readers -> sizes.add(SampleSize.of(plan.model(), readers, goal.power())));
        SampleSize leading = sizes.get(0);
        result.answer(text.needed(leading));
        if (!leading.reachable() && plan.leastReaders() > 0) {
            moreReaders(leading.readers()).stream()
                    .filter(more -> !sizes.contains(more))
                    .forEachOrdered(sizes::add);
        }
        Integer cases = goal.cases();
        Optional<SampleSize> chosen =
                sizes.stream().filter(SampleSize::reachable).findFirst();
        sizes.sort(Comparator.comparingInt(SampleSize::readers));
        if (!plan.model().jagged() && sizes.stream().anyMatch(size -> size.reachable() && size.cases() < FEW_CASES)) {
            result.warning("Sizes under " + text.cases(FEW_CASES)
                    + " rest on large-sample theory that may not hold for so few. Take at least that many.");
        }
        result.section("Size");
        sizeTable(sizes);
        if (cases != null) {
            givenCases(sizes, leading.readers(), cases);
        }
        curves(sizes, chosen.map(SampleSize::cases).orElse(500));
        result.section("For a protocol");
        if (cases != null) {
            result.paragraph(text.protocol(leading.readers(), cases));
        } else {
            chosen.ifPresent(size -> result.paragraph(text.protocol(size.readers(), size.cases())));
        }
    }

    /** The fewest readers who would do often need a great many cases, so half as many again are offered first. */
    private List<SampleSize> moreReaders(int tooFew) {
        SampleSize fewest =
                SampleSize.withMoreReaders(plan.model(), tooFew, goal.power()).orElse(null);
        if (fewest == null) {
            result.answer("Nor do " + Prose.count(SampleSize.MOST_READERS, "reader") + " reach it.");
            return List.of();
        }
        SampleSize more =
                SampleSize.of(plan.model(), Math.min(SampleSize.MOST_READERS, fewest.readers() * 3 / 2), goal.power());
        result.answer(text.instead(fewest, more));
        return List.of(more, fewest);
    }

    private void sizeTable(List<SampleSize> sizes) {
        boolean mix = !Double.isNaN(plan.sampling().diseasedShare());
        boolean jagged = plan.model().jagged();
        List<String> columns = new ArrayList<>(List.of("readers", "cases", "power", "reachable"));
        columns.addAll(mix ? List.of("diseased", "normal") : jagged ? List.of("steady_from") : List.of());
        Table.Builder table = Table.withColumns(columns.toArray(String[]::new));
        for (SampleSize size : sizes) {
            long diseased = plan.sampling().diseased(size.cases());
            @Nullable
            Object[] cells = {
                size.readers(),
                size.cases(),
                size.power(),
                size.reachable(),
                jagged ? size.steadyFrom() : diseased,
                size.cases() - diseased
            };
            if (!size.reachable()) {
                cells[1] = null;
                cells[4] = null;
                cells[5] = null;
            }
            table.row(Arrays.copyOf(cells, columns.size()));
        }
        String caption = "The fewest " + plan.sampling().unit() + "s that reach the target, and their power."
                + (sizes.stream().allMatch(SampleSize::reachable)
                        ? ""
                        : " Where it is unreachable, the power is the most that any number gives.");
        result.table(
                "sample_size",
                Prose.heading(plan.sampling().unit()) + "s needed for " + PlanText.percent(goal.power()) + " power",
                caption,
                table.build(),
                NamedTable.Shown.SUMMARY);
    }

    private void givenCases(List<SampleSize> sizes, int leading, int cases) {
        String fewest = plan.leastReaders() == 0
                ? ""
                : IntStream.rangeClosed(plan.leastReaders(), SampleSize.MOST_READERS)
                        .filter(readers -> plan.model().power(readers, cases) >= goal.power())
                        .mapToObj(readers -> " That many reach the target with " + Prose.count(readers, "reader") + ".")
                        .findFirst()
                        .orElse(" That many do not reach the target even with "
                                + Prose.count(SampleSize.MOST_READERS, "reader") + ".");
        result.answer(text.given(leading, cases) + fewest);
        Table.Builder table = Table.withColumns("readers", "cases", "power");
        sizes.forEach(size -> table.row(size.readers(), cases, plan.model().power(size.readers(), cases)));
        result.table("power", "Power with " + text.cases(cases), "", table.build(), NamedTable.Shown.SUMMARY);
    }

    private void curves(List<SampleSize> sizes, int leadingCases) {
        int most = Math.min(
                SampleSize.MOST_CASES,
                Math.max(Math.max(FEW_CASES, 2 * leadingCases), Objects.requireNonNullElse(goal.cases(), 0)));
        int[] counts = IntStream.rangeClosed(1, CURVE_POINTS)
                .map(i -> Math.max(SampleSize.LEAST_CASES, most * i / CURVE_POINTS))
                .distinct()
                .toArray();
        Table.Builder table = Table.withColumns("readers", "cases", "power");
        List<Plot.Series> series = new ArrayList<>();
        for (SampleSize size : sizes) {
            List<Plot.Point> points = Arrays.stream(counts)
                    .mapToObj(cases -> new Plot.Point(cases, plan.model().power(size.readers(), cases)))
                    .toList();
            points.forEach(point -> table.row(size.readers(), (int) point.x(), point.y()));
            series.add(new Plot.Series(Prose.count(size.readers(), "reader"), Plot.Style.LINE, points));
        }
        int shown = Math.min(MOST_CURVES, series.size());
        List<Plot.Series> spread = IntStream.range(0, shown)
                .mapToObj(i -> series.get(i * (series.size() - 1) / Math.max(1, shown - 1)))
                .toList();
        String title = "Power by the number of " + plan.sampling().unit() + "s";
        Plot plot = new Plot(
                "",
                Plot.Axis.fromZero(Prose.heading(plan.sampling().unit()) + "s"),
                Plot.Axis.unit("Power"),
                spread,
                Plot.Reference.level(goal.power()));
        result.add(new Chart(
                        "power",
                        title,
                        "The power to " + text.aim() + ". The level line is the target.",
                        List.of(plot)))
                .table("power_curves", title, "", table.build(), NamedTable.Shown.DATA);
    }
}
