package org.merit.stats.mrmc;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.stats.figure.ErocArea;
import org.merit.stats.figure.MeanUtility;
import org.merit.stats.figure.Placements;

/** The analysis to run: what the user chose, checked against the study, and the defaults for the rest. */
record Plan(Design design, Estimator estimator, Covariance covariance, Generalize generalize, String reason) {
    static Plan of(Panel panel, MrmcOptions options) {
        Design design = panel.design();
        Covariance covariance = Objects.requireNonNullElse(options.covariance(), usual(panel, options));
        Generalize generalize = generalize(panel, options.generalize());
        if (covariance != Covariance.JACKKNIFE) {
            refuse("The " + covariance.title() + " covariance", unfit(panel, covariance), "--covariance jackknife");
        }
        Estimator chosen = options.estimator();
        if (chosen != null) {
            refuse(chosen.title(), unfit(panel, design, chosen, covariance, generalize), "the default --estimator");
            return new Plan(design, chosen, covariance, generalize, chosen.title() + " was asked for.");
        }
        String study = "The design is " + design.title();
        if (panel.methods.size() > 2
                && panel.methods.stream().allMatch(method -> method.size() == 1)
                && (panel.figure instanceof ErocArea || panel.figure instanceof MeanUtility)) {
            String reason = study + ", and with one reader each pair of methods has a variance of its own.";
            return new Plan(design, Estimator.OR_PAIRWISE, covariance, generalize, reason);
        }
        if (design == Design.FULLY_CROSSED) {
            return new Plan(design, Estimator.OR, covariance, generalize, study + ".");
        }
        Covariance asked = Objects.requireNonNullElse(options.covariance(), Covariance.JACKKNIFE);
        String against = unfit(panel, design, Estimator.USTAT, asked, generalize);
        if (against.isEmpty() && options.covariance() == null) {
            String reason = study + ", and the U-statistic follows which readers and cases each comparison shares.";
            return new Plan(design, Estimator.USTAT, covariance, generalize, reason);
        }
        Estimator or = panel.complete() && panel.methods.size() <= 2 ? Estimator.OR : Estimator.OR_PAIRWISE;
        String reason = options.covariance() == null ? "the U-statistic " + against : "a covariance was asked for";
        return new Plan(design, or, covariance, generalize, study + ", and " + reason + ".");
    }

    /** The EROC area has a covariance of its own for independent cases (Wunderlich and Goossens 2014). */
    private static Covariance usual(Panel panel, MrmcOptions options) {
        Estimator chosen = options.estimator();
        return panel.figure instanceof ErocArea
                        && !panel.study.cases().clustered()
                        && (chosen == null || chosen == Estimator.OR || chosen == Estimator.OR_PAIRWISE)
                ? Covariance.DELONG
                : Covariance.JACKKNIFE;
    }

    private static Generalize generalize(Panel panel, @Nullable Generalize asked) {
        if (panel.methods.stream().anyMatch(method -> method.size() > 1)) {
            return asked == null ? Generalize.BOTH : asked;
        }
        if (asked == Generalize.READERS) {
            throw new InputException(
                    "Generalizing to readers needs two or more readers under a method: use --generalize cases.");
        }
        return Generalize.CASES;
    }

    private static void refuse(String what, String why, String instead) {
        if (!why.isEmpty()) {
            throw new InputException(what + " " + why + ". Use " + instead + ".");
        }
    }

    /** Why the covariance does not suit the study; empty if it does. */
    private static String unfit(Panel panel, Covariance covariance) {
        if (!Placements.describe(panel.figure)
                && !(covariance == Covariance.DELONG && panel.figure instanceof ErocArea)) {
            return "is for the empirical AUC only, not for " + panel.figure.title();
        }
        return covariance == Covariance.UNBIASED && panel.study.cases().clustered()
                ? "would treat the cases of one patient as independent"
                : "";
    }

    /** Why the estimator does not suit the study; empty if it does. */
    private static String unfit(
            Panel panel, Design design, Estimator estimator, Covariance covariance, Generalize generalize) {
        boolean or = estimator == Estimator.OR || estimator == Estimator.OR_PAIRWISE;
        if (!or
                && covariance != Covariance.JACKKNIFE
                && !(estimator.isUStatistic() && covariance == Covariance.UNBIASED)) {
            return "cannot use the " + covariance.title() + " covariance";
        }
        return switch (estimator) {
            case OR_PAIRWISE -> "";
            case OR -> panel.complete() ? "" : "with one error term needs every reader under every method";
            case DBM ->
                design == Design.FULLY_CROSSED ? "" : "needs every reader to read every case under every method";
            case USTAT, USTAT_BIASED -> {
                if (panel.methods.stream().anyMatch(method -> method.size() < 2)) {
                    yield "needs two or more readers under each method";
                }
                if (!panel.algorithms.isEmpty()) {
                    yield "does not compare readers with an algorithm";
                }
                yield generalize == Generalize.BOTH
                        ? unfit(panel, Covariance.UNBIASED)
                        : "takes both readers and cases as random";
            }
        };
    }
}
