package org.merit.workflow.power;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.power.Aim;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.PatientPower;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.outcome.AnalyzeOutcomes;

/** {@code power logrank}, {@code cox}, {@code outcomes}, {@code auc} and {@code paired}: studies without readers. */
public final class OutcomePower {
    private OutcomePower() {}

    /** @param eventFraction the share of patients who will have the event; null to give only the events */
    public static Result logRank(double hazardRatio, double allocation, @Nullable Double eventFraction, Goal goal) {
        Hypothesis hypothesis = ofRatio(hazardRatio, goal);
        return new PatientPlan(
                        PatientPower.logRank(hypothesis, Require.between("--allocation", allocation, 0.001, 0.999)),
                        "detect a hazard ratio of " + Numbers.plain(hazardRatio),
                        "a log-rank test, with " + PlanText.percent(allocation)
                                + " of the patients in one group (Schoenfeld's formula)",
                        goal)
                .byEvents(
                        Result.builder("power logrank", "Size of a study of two survival curves")
                                .setting("hazard_ratio", hazardRatio)
                                .setting("allocation", allocation),
                        eventFraction);
    }

    /** @param hazardRatio for one standard deviation of the score */
    public static Result cox(double hazardRatio, double rSquared, @Nullable Double eventFraction, Goal goal) {
        Hypothesis hypothesis = ofRatio(hazardRatio, goal);
        return new PatientPlan(
                        PatientPower.cox(hypothesis, Require.between("--r-squared", rSquared, 0, 0.999)),
                        "detect a hazard ratio of " + Numbers.plain(hazardRatio) + " per standard deviation",
                        "Cox regression, with other covariates that explain " + PlanText.percent(rSquared)
                                + " of the score's variance (Hsieh and Lavori's formula)",
                        goal)
                .byEvents(
                        Result.builder("power cox", "Size of a study of a prognostic score")
                                .setting("hazard_ratio", hazardRatio)
                                .setting("r_squared", rSquared),
                        eventFraction);
    }

    /** From the leading figure of a pilot with two methods. */
    public static Result fromPilot(AnalyzeOutcomes pilot, Goal goal) {
        Hypothesis hypothesis = goal.hypothesis(true);
        Result seen = pilot.run();
        Table differences = seen.table("differences");
        if (seen.settings().get("methods") instanceof List<?> methods && methods.size() != 2) {
            throw new InputException(pilot.table() + ": the plan is for two methods, but the pilot has "
                    + Prose.some(methods.stream().map(String::valueOf).toList()) + ". Name two with --methods.");
        }
        double se = differences.number(0, "se");
        if (!(se > 0)) {
            throw new InputException(pilot.table() + ": the pilot gives no variance of the difference, as when"
                    + " both methods rank the patients alike. Use a larger pilot, or 'merit power auc'.");
        }
        Result.Builder result = pilotResult();
        seen.inputs().forEach(result::input);
        seen.warnings().forEach(result::warning);
        List.of("methods", "figure", "horizon")
                .forEach(key -> result.setting(key, seen.settings().get(key)));
        int patients = ((Number) Objects.requireNonNull(seen.settings().get("patients"))).intValue();
        return fromError(result, hypothesis, " in " + differences.get(0, "figure"), se, patients, goal);
    }

    /** From the standard error of a paired difference that a pilot of so many patients gave. */
    public static Result fromError(@Nullable Double se, @Nullable Integer patients, Goal goal) {
        if (se == null || patients == null) {
            throw new InputException("Give a pilot's table, or both --pilot-se and --pilot-cases.");
        }
        Require.between("--pilot-cases", patients, 2, 1e9);
        return fromError(
                pilotResult(), goal.hypothesis(true), "", Require.between("--pilot-se", se, 1e-9, 1), patients, goal);
    }

    /** @param correlation between the two estimates of the AUC */
    public static Result auc(double auc, double prevalence, double correlation, Goal goal) {
        Hypothesis hypothesis = goal.hypothesis(true);
        Require.between("--auc", auc, 0.5, 0.999);
        Require.between("--auc plus --effect", auc + hypothesis.effect(), 0.001, 0.999);
        return new PatientPlan(
                        PatientPower.pairedAuc(
                                hypothesis,
                                auc,
                                Require.between("--prevalence", prevalence, 0.0001, 0.9999),
                                Require.between("--correlation", correlation, 0, 0.999)),
                        aim(goal, " in AUC"),
                        "a paired normal test, with a reference AUC of " + Numbers.plain(auc) + ", a prevalence of "
                                + PlanText.percent(prevalence) + " and a correlation of " + Numbers.plain(correlation)
                                + " between the two estimates (Hanley and McNeil's variance)",
                        goal)
                .byPatients(Result.builder("power auc", "Size of a comparison of two AUCs")
                        .setting("auc", auc)
                        .setting("prevalence", prevalence)
                        .setting("correlation", correlation));
    }

    /** @param sd of the differences within patients, in the units of the goal's effect and margin */
    public static Result pairedT(double sd, Goal goal) {
        Require.positive("--sd", sd);
        Double effect = goal.effect();
        Double margin = goal.margin();
        Goal inSds = new Goal(
                effect == null ? null : Require.between("--effect over --sd", effect / sd, -100, 100),
                margin == null ? null : Require.positive("--margin", margin) / sd,
                goal.equivalence(),
                goal.power(),
                goal.alpha(),
                List.of(),
                goal.cases());
        return new PatientPlan(
                        PatientPower.pairedT(inSds.hypothesis(false)),
                        aim(goal, " in the mean"),
                        "a paired t test, with a standard deviation of " + Numbers.plain(sd) + " for the differences",
                        goal)
                .byPatients(Result.builder("power paired", "Size of a paired comparison of means")
                        .setting("sd", sd));
    }

    private static Result.Builder pilotResult() {
        return Result.builder("power outcomes", "Size of a comparison of two methods on an outcome");
    }

    private static Result fromError(
            Result.Builder result, Hypothesis hypothesis, String in, double se, int patients, Goal goal) {
        return new PatientPlan(
                        PatientPower.fromPilot(hypothesis, se, patients),
                        aim(goal, in),
                        "a paired normal test, with the mix of patients and the follow-up of a pilot of "
                                + Prose.count(patients, "patient") + " whose standard error was "
                                + Numbers.rounded(se, 3),
                        goal)
                .byPatients(result.setting("pilot_se", se).setting("pilot_cases", patients));
    }

    private static Hypothesis ofRatio(double hazardRatio, Goal goal) {
        if (Require.between("--hazard-ratio", hazardRatio, 0.001, 1000) == 1) {
            throw new InputException("A --hazard-ratio of 1 is no effect. Give the one nearest to 1 that matters.");
        }
        return new Hypothesis(Aim.SUPERIORITY, Math.log(hazardRatio), 0, goal.alpha());
    }

    private static String aim(Goal goal, String in) {
        String effect = Numbers.plain(Objects.requireNonNullElse(goal.effect(), 0.0));
        Double margin = goal.margin();
        return margin == null
                ? "detect a difference of " + effect + in
                : "show " + (goal.equivalence() ? "equivalence" : "non-inferiority") + " with a margin of "
                        + Numbers.plain(margin) + in + ", if the true gain is " + effect;
    }
}
