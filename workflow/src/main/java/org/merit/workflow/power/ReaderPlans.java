package org.merit.workflow.power;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.Pilot;
import org.merit.stats.power.ReaderVariances;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Prose;

/** Plans of studies in which several readers' results are averaged, whatever the paradigm. */
final class ReaderPlans {
    static final String TWO_METHODS = "between the two methods";
    private static final int USUAL_READERS = 5;

    private ReaderPlans() {}

    /** The pilot's methods that were named, or all of them. */
    static List<String> methods(ReaderStudy study, List<String> named) {
        for (String name : named) {
            if (!study.methods().contains(name)) {
                throw new InputException("--methods: the pilot has no method '" + name + "'. "
                        + Spelling.suggestion(name, study.methods()));
            }
        }
        return named.isEmpty() ? study.methods() : named.stream().distinct().toList();
    }

    /** The one method whose figure is to be compared with a fixed value. */
    static String single(List<String> methods) {
        if (methods.size() > 1) {
            throw new InputException(
                    "The pilot has the methods " + Prose.some(methods) + ". Name the one to plan for with --methods.");
        }
        return methods.get(0);
    }

    /** Refuses options that would have no effect. */
    static void refuse(boolean given, String options, String why) {
        if (given) {
            throw new InputException(options + " cannot be used " + why + ".");
        }
    }

    static void stated(ReaderVariances variances, Request request, String basis, Result.Builder result) {
        report(
                variances,
                request,
                request.goal.readersOr(USUAL_READERS),
                request.generalize == Generalize.CASES ? 1 : 2,
                Plan.Sampling.CASES,
                basis,
                result);
    }

    /** @param asked the generalization that the user chose, if any */
    static void fromPilot(
            Pilot pilot, Cases cases, Request request, @Nullable Generalize asked, Result.Builder result) {
        pilot.notes().forEach(result::warning);
        Plan.Sampling sampling = Plan.Sampling.of(cases);
        String size = Prose.count(pilot.readers(), "reader") + " and " + Prose.count(pilot.patients(), sampling.unit());
        String basis = "The variances come from a pilot study of " + size + ", whose mix of " + sampling.unit()
                + "s is assumed.";
        result.setting("pilot_readers", pilot.readers())
                .setting("pilot_cases", pilot.patients())
                .setting("pilot_estimate", Double.isNaN(pilot.observed()) ? null : pilot.observed());
        if (pilot.readers() == 1) {
            String why =
                    "a pilot with one reader cannot show how readers differ. Use a pilot with more, or state the variances.";
            if (asked != null && asked != Generalize.CASES) {
                throw new InputException("--generalize can only be cases here: " + why);
            }
            Request alone = new Request(request.goal, request.hypothesis, Generalize.CASES, request.quantity);
            report(pilot.variances(), alone, request.goal.onlyReaders(1, why), 0, sampling, basis, result);
        } else {
            if (pilot.variances().betweenReaders() == 0 && request.generalize != Generalize.CASES) {
                result.warning(
                        "The pilot's readers differ no more than chance explains, so the plan allows for no true variation between them. If there is some, few readers will have less power than shown.");
            }
            report(
                    pilot.variances(),
                    request,
                    request.goal.readersOr(pilot.readers()),
                    request.generalize == Generalize.CASES ? 1 : 2,
                    sampling,
                    basis,
                    result);
        }
        result.answer(
                "The variances are those of a pilot of " + size + ", and are themselves uncertain: leave some room.");
    }

    private static void report(
            ReaderVariances variances,
            Request request,
            List<Integer> readers,
            int leastReaders,
            Plan.Sampling sampling,
            String basis,
            Result.Builder result) {
        result.setting("generalize", request.generalize.name().toLowerCase(Locale.ROOT));
        Plan plan = new Plan(
                request.hypothesis,
                variances.model(request.hypothesis, request.generalize),
                readers,
                leastReaders,
                request.quantity,
                sampling,
                "the Obuchowski-Rockette-Hillis method with " + request.generalize.title(),
                "Power follows Hillis, Obuchowski and Berbaum (2011). " + basis);
        PowerReport.add(plan, request.goal, result);
        Table table = Table.withColumns("between_readers", "per_case", "shared_per_case")
                .row(variances.betweenReaders(), variances.perCase(), variances.shared())
                .build();
        result.section("Assumptions")
                .table(
                        "variances",
                        "Variances of a reader's " + request.quantity.name(),
                        "For J readers and K " + sampling.unit()
                                + "s, the readers' mean has the variance (between readers + (per case + (J \u2212 1) \u00d7 shared per case)/K)/J.",
                        table,
                        NamedTable.Shown.REPORT);
    }

    /** What is asked of the variances, wherever they come from. */
    record Request(Goal goal, Hypothesis hypothesis, Generalize generalize, Plan.Quantity quantity) {}
}
