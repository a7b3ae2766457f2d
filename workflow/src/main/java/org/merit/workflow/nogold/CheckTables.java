package org.merit.workflow.nogold;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.nogold.verdict.Check;
import org.merit.stats.nogold.verdict.Checks;
import org.merit.stats.nogold.verdict.Linearity;
import org.merit.stats.nogold.verdict.Moments;
import org.merit.stats.nogold.verdict.Relation;

/** The tests of the model's assumptions. */
final class CheckTables {
    private final Checks checks;
    private final List<String> methods;

    CheckTables(Ranked ranked) {
        checks = ranked.assessment().checks();
        methods = ranked.methods();
    }

    void addTo(Result.Builder result) {
        result.table(
                "checks",
                "Checks of the model",
                "A small p speaks against what is tested. Normal truth is the one to be rejected: only then can shared noise be told from the truth."
                        + " A curve that all methods share cannot be seen.",
                checks(),
                NamedTable.Shown.REPORT);
        result.table(
                "linearity",
                "Linearity of each pair",
                "A curved method appears in every pair that fails. The adjusted p is Holm's.",
                linearity(),
                NamedTable.Shown.REPORT);
        result.table(
                "relations",
                "Relations between methods, with independent noise",
                "Without noise, y would lie on the line of this slope and intercept. Noise in x flattens least squares to the expected slope."
                        + (methods.size() > 3
                                ? ""
                                : " With three methods the observed slope agrees almost by construction."),
                relations(),
                NamedTable.Shown.REPORT);
        if (!checks.moments().isEmpty()) {
            result.table("moments", "NSR from the correlations alone", "", moments(), NamedTable.Shown.DATA);
        }
    }

    private Table checks() {
        Table.Builder table = Table.withColumns("check", "statistic", "df", "p", "finding");
        Check linearity = new Check(
                checks.linearity().pairs().stream()
                        .mapToDouble(pair -> Math.abs(pair.z()))
                        .max()
                        .orElse(Double.NaN),
                0,
                checks.linearity().p());
        add(
                table,
                "linearity",
                linearity,
                Checks.LEVEL,
                "no curve found",
                (checks.curved() ? "curved" : "bent, as shared noise explains") + culprits());
        add(
                table,
                "straight residuals",
                checks.noise().curve(),
                Checks.LEVEL,
                "no curve found",
                "curved: " + methods.get(checks.noise().curved()));
        add(
                table,
                "even noise",
                checks.noise().funnel(),
                Checks.LEVEL,
                "no trend found",
                "noise " + (checks.noise().funnel().statistic() > 0 ? "grows" : "shrinks") + " with the value");
        add(
                table,
                "normal noise",
                checks.noise().tails(),
                Checks.LEVEL,
                "no outliers found",
                "outliers: " + methods.get(checks.noise().tailed()));
        add(
                table,
                "normal truth",
                checks.normality().test(),
                Checks.LEVEL,
                "looks normal, so shared noise could hide",
                "not normal, so shared noise can show");
        add(
                table,
                "independent noise",
                checks.correlation(),
                Checks.CORRELATION_LEVEL,
                checks.shapeIdentifies() ? "no shared noise found" : "cannot tell",
                "noise is shared");
        add(
                table,
                "covariances",
                checks.covariance(),
                Checks.LEVEL,
                "independent noise explains them",
                "independent noise does not explain them");
        return table.build();
    }

    private String culprits() {
        List<String> names =
                checks.linearity().culprits().stream().map(methods::get).toList();
        return names.isEmpty() || !checks.curved() ? "" : ": " + String.join(" or ", names);
    }

    private static void add(
            Table.Builder table, String name, @Nullable Check check, double level, String kept, String rejected) {
        if (check != null) {
            table.row(
                    name,
                    check.statistic(),
                    check.df() == 0 ? null : check.df(),
                    check.p(),
                    check.p() < level ? rejected : kept);
        }
    }

    private Table linearity() {
        Table.Builder table = Table.withColumns("first", "second", "z", "p", "p_adjusted");
        for (Linearity.Pair pair : checks.linearity().pairs()) {
            table.row(methods.get(pair.first()), methods.get(pair.second()), pair.z(), pair.p(), pair.adjustedP());
        }
        return table.build();
    }

    private Table relations() {
        Table.Builder table = Table.withColumns("y", "x", "slope", "intercept", "expected_slope", "observed_slope");
        for (Relation one : checks.relations()) {
            table.row(
                    methods.get(one.y()),
                    methods.get(one.x()),
                    one.slope(),
                    one.intercept(),
                    one.expectedSlope(),
                    one.observedSlope());
        }
        return table.build();
    }

    private Table moments() {
        Table.Builder table = Table.withColumns("method", "reliability", "nsr_relative");
        for (int method = 0; method < checks.moments().size(); method++) {
            Moments one = checks.moments().get(method);
            table.row(methods.get(method), one.reliability(), one.relativeNsr());
        }
        return table.build();
    }
}
