package org.merit.workflow.nogold;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;
import org.merit.stats.nogold.verdict.Reason;
import org.merit.stats.nogold.verdict.Remedy;
import org.merit.stats.study.Ids;
import org.merit.workflow.comparison.Prose;

/** Why the data cannot carry a ranking, and what would help, in plain words. */
final class ReasonWords {
    private final Readings readings;
    private final boolean log;

    /** @param log whether the readings are logarithms */
    ReasonWords(Readings readings, boolean log) {
        this.readings = readings;
        this.log = log;
    }

    /** Such as "independent noise". */
    static String noise(Noise noise) {
        return key(noise) + " noise";
    }

    static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A share of resamples, rounded down so that one short of a level does not seem to reach it. */
    static String percent(double share) {
        return Numbers.plain(Math.floor(1000 * share + 1e-9) / 10) + "%";
    }

    static String conflict(double p) {
        return "The patients contradict the priors, calibration cases or bounds (" + Numbers.pClause(p) + ")";
    }

    String name(int method) {
        return Prose.named("method", readings.methods().get(method));
    }

    /** A whole sentence. */
    String of(Reason reason) {
        if (reason instanceof Reason.FewPatients few) {
            return "There are " + few.patients() + " patients, and the checks need at least " + few.least() + ".";
        } else if (reason instanceof Reason.FewResamples few) {
            return "Only " + few.resamples() + " resamples were fitted, and judging a lead needs " + few.least() + ".";
        } else if (reason instanceof Reason.NoCorrelatedFit) {
            return "There are too few cases to fit correlated noise, so shared errors cannot be ruled out.";
        } else if (reason instanceof Reason.NotConverged one) {
            return "The fit with " + noise(one.noise()) + " did not converge.";
        } else if (reason instanceof Reason.Contradicted one) {
            return conflict(one.p()) + ", and alone give another best method.";
        } else if (reason instanceof Reason.Curved curved) {
            return "The methods are not straight-line functions of each other (" + Numbers.pClause(curved.p()) + ")"
                    + (curved.culprits().isEmpty() ? "." : ": the curve is in " + either(curved.culprits()) + ".");
        } else if (reason instanceof Reason.UnevenNoise uneven) {
            return "Noise " + (uneven.grows() ? "grows" : "shrinks") + " with the value (" + Numbers.pClause(uneven.p())
                    + "), and the model takes it to be constant.";
        } else if (reason instanceof Reason.HeavyTails tails) {
            return "There are outliers in " + name(tails.method()) + " (" + Numbers.pClause(tails.p())
                    + "), which can mislead the fit.";
        } else if (reason instanceof Reason.NormalTruth normal) {
            return "The true values look normally distributed (" + Numbers.pClause(normal.p())
                    + "; rejecting that takes p < 0.01), and then an error that methods share cannot be told from the truth: methods that err alike look precise.";
        } else if (reason instanceof Reason.FitsDisagree fits) {
            return "The best method is " + name(fits.independentBest()) + " if noise is independent, but "
                    + name(fits.correlatedBest()) + " if it is correlated, and the data do not settle which holds.";
        } else if (reason instanceof Reason.CloseLead lead) {
            return "With " + noise(lead.noise()) + ", " + name(lead.best()) + " comes first in only "
                    + percent(lead.pBest()) + " of resamples, where " + percent(lead.needed())
                    + " are needed; its rival is " + name(lead.rival()) + ".";
        }
        throw new IllegalArgumentException("No words for " + reason);
    }

    /** A phrase that follows "What would help:". */
    String of(Remedy remedy) {
        if (remedy instanceof Remedy.MorePatients more) {
            return "more patients"
                    + (more.patients() > 0 ? String.format(Locale.ROOT, ", roughly %,d in all", more.patients()) : "");
        } else if (remedy instanceof Remedy.MoreResamples more) {
            return "more resamples (--resamples " + more.resamples() + ")";
        } else if (remedy instanceof Remedy.AnotherMethod) {
            return "another method whose errors have another source, such as a second scan or a manual reading";
        } else if (remedy instanceof Remedy.Logarithms) {
            return log ? "a stronger transform than logarithms" : "logarithms (--log)";
        } else if (remedy instanceof Remedy.PlainValues) {
            return log ? "the plain values (leave out --log)" : "a scale on which noise is even";
        } else if (remedy instanceof Remedy.Straighten curved) {
            return "straightening " + (curved.methods().isEmpty() ? "the curved method" : either(curved.methods()))
                    + " with a calibration curve, or leaving it out";
        } else if (remedy instanceof Remedy.InspectCase inspect) {
            return "looking for failures of " + name(inspect.method()) + ", starting with the case "
                    + Ids.quote(readings.cases().get(inspect.worstCase()));
        } else if (remedy instanceof Remedy.ReviseKnowledge) {
            return "checking --bounds and the units, widening the priors, or leaving out --priors and --calibration";
        } else if (remedy instanceof Remedy.WiderCohort) {
            return "a cohort whose true values are skewed, flat or in two groups";
        } else if (remedy instanceof Remedy.KnownTruth) {
            return "cases of known truth (--calibration), or slopes from a phantom (--priors)";
        }
        throw new IllegalArgumentException("No words for " + remedy);
    }

    private String either(List<Integer> methods) {
        return methods.stream().map(this::name).collect(Collectors.joining(" or "));
    }
}
