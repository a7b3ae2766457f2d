package org.merit.workflow.power;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.power.PatientPower;
import org.merit.workflow.comparison.Prose;

/**
 * Sizes a study without readers, and reports it.
 *
 * @param aim words that follow "to"
 * @param test words that follow "by"
 */
record PatientPlan(PatientPower model, String aim, String test, Goal goal) {
    private static final int CURVE_POINTS = 100;

    Result byPatients(Result.Builder result) {
        double exact = needed();
        long patients = Math.max(2, roundedUp(exact));
        Table table = Table.withColumns("cases", "power", "unrounded")
                .row(patients, model.power((double) patients), exact)
                .build();
        result.setting("effect", goal.effect())
                .setting("margin", goal.margin())
                .setting("equivalence", goal.equivalence());
        return report(result, Prose.count(patients, "patient"), table, "Patients", patients, model::power);
    }

    Result byEvents(Result.Builder result, @Nullable Double fraction) {
        double exact = needed();
        long events = roundedUp(exact);
        Table.Builder table = Table.withColumns("events", "cases", "power", "unrounded");
        result.setting("event_fraction", fraction);
        if (fraction == null) {
            if (goal.cases() != null) {
                throw new InputException("--cases needs --event-fraction, the share of patients with the event.");
            }
            table.row(events, null, model.power((double) events), exact);
            return report(result, Prose.count(events, "event"), table.build(), "Events", events, model::power);
        }
        double share = Require.between("--event-fraction", fraction, 0.0001, 1);
        long patients = roundedUp(exact / share);
        table.row(events, patients, model.power(patients * share), exact);
        String size = Prose.count(events, "event") + ", or " + Prose.count(patients, "patient") + " if "
                + PlanText.percent(share) + " have one,";
        return report(result, size, table.build(), "Patients", patients, cases -> model.power(cases * share));
    }

    private double needed() {
        double size = model.needed(goal.power());
        if (size > 1e9) {
            throw new InputException("It would take over a thousand million patients to " + aim + ". Check the units.");
        }
        return size;
    }

    /** Rounding error must not cost a patient. */
    private static long roundedUp(double size) {
        return (long) Math.ceil(size * (1 - 1e-12));
    }

    private Result report(
            Result.Builder result, String size, Table table, String unit, long needed, DoubleUnaryOperator power) {
        String level = goal.margin() == null
                ? "two-sided at " + Numbers.plain(goal.alpha())
                : "one-sided at " + Numbers.plain(goal.alpha() / 2);
        result.setting("power", goal.power())
                .setting("alpha", goal.alpha())
                .setting("cases", goal.cases())
                .answer("It takes " + size + " for " + PlanText.percent(goal.power()) + " power to " + aim + ".")
                .answer("That is by " + test + ", " + level + ".")
                .table("sample_size", "Size needed", "Rounded up, with its power.", table, Shown.SUMMARY);
        if (needed < PowerReport.FEW_CASES && !model.isExact()) {
            result.warning("Sizes under " + PowerReport.FEW_CASES
                    + " rest on large-sample theory that may not hold for so few. Take at least that many.");
        }
        Integer cases = goal.cases();
        if (cases != null) {
            double given = power.applyAsDouble(cases);
            result.answer("With " + Prose.count(cases, "patient") + " the power is " + Numbers.decimals(given, 3) + ".")
                    .table(
                            "power",
                            "Power",
                            "",
                            Table.withColumns("cases", "power")
                                    .row(cases, given)
                                    .build(),
                            Shown.DATA);
        }
        List<Plot.Point> curve = IntStream.rangeClosed(1, CURVE_POINTS)
                .mapToDouble(i -> Math.max(2, Math.rint(2.0 * needed * i / CURVE_POINTS)))
                .distinct()
                .mapToObj(at -> new Plot.Point(at, power.applyAsDouble(at)))
                .toList();
        return result.add(new Chart(
                        "power",
                        "Power against size",
                        "The dashed line is the target.",
                        List.of(new Plot(
                                "",
                                Plot.Axis.fromZero(unit),
                                Plot.Axis.unit("Power"),
                                List.of(new Plot.Series("power", Plot.Style.LINE, curve)),
                                Plot.Reference.level(goal.power())))))
                .build();
    }
}
