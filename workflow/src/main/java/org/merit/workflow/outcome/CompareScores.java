package org.merit.workflow.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Outcomes;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.ComparisonReport;
import org.merit.workflow.comparison.Finding;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.SharedParts;

/** Compares scores that are in memory. Each patient has one outcome, and one score from each method. */
public final class CompareScores {
    private static final int FEW = 10;

    private CompareScores() {}

    /**
     * Adds the answer, settings, warnings, claim, tables and charts. Patients who lack any score are left out.
     *
     * @param methods for probabilities of a timed outcome, the options must hold the horizon that they are for
     */
    public static void addTo(
            Result.Builder result,
            Outcomes outcomes,
            List<MethodScores> methods,
            OutcomeOptions options,
            Origin origin) {
        List<String> names = methods.stream().map(MethodScores::method).toList();
        options.reference().requireAmong(names);
        options.thresholds().requireFor(names);
        SharedParts.warnOfLookAlikes(result, "methods", names);
        Sample sample = Sample.of(outcomes, methods, options.horizon(), origin.varianceFactor(), result);
        Figures figures = new Figures(sample, options.reference());
        List<Comparison> all = new ArrayList<>(figures.ofRanks());
        if (Double.isNaN(all.get(0).figures().get(0).interval().estimate())) {
            throw new InputException("No patient was followed beyond another's event, so no score can be judged."
                    + " Check --time and --event, or give --time none for a binary outcome.");
        }
        if (options.thresholds().given()) {
            all.add(figures.ofCalls(true, options.thresholds()));
            all.add(figures.ofCalls(false, options.thresholds()));
        }
        CalibrationReport calibration = new CalibrationReport(sample);
        calibration.brier(figures).ifPresent(all::add);
        List<Comparison> comparisons = Figures.ledBy(options.figure(), all);

        Finding.answer(comparisons.subList(0, 1)).forEach(result::answer);
        result.answer(patients(sample) + (options.facts().simulated() ? " The data are simulated." : ""));
        describe(result, sample, options, comparisons.get(0));
        caution(result, sample, options, origin, comparisons);
        tables(result, sample, comparisons);
        ClassReport.addTo(result, sample, options.thresholds());
        outcomes.survival().ifPresent(timed -> {
            SurvivalReport.addTo(result, sample, options);
            if (!origin.isCrossValidated()) {
                CoxReport.addTo(result, sample, options.ties());
            }
        });
        calibration.addTo(result);
        OutcomeClaim.of(sample, comparisons.get(0), options.facts(), origin).ifPresent(result::claim);
    }

    private static String patients(Sample sample) {
        return "Of " + Prose.count(sample.outcomes().size(), "patient") + ", "
                + String.format(Locale.ROOT, "%,d", sample.outcomes().eventCount()) + " had the event"
                + (sample.timed()
                        ? String.format(Locale.ROOT, ", %,d", sample.classes().positives())
                                + " of them by the horizon of " + Numbers.plain(sample.horizon()) + "."
                        : ".");
    }

    private static void describe(Result.Builder result, Sample sample, OutcomeOptions options, Comparison leading) {
        result.setting("outcome", sample.timed() ? "survival" : "binary")
                .setting("patients", sample.outcomes().size())
                .setting("events", sample.outcomes().eventCount())
                .setting("methods", sample.names())
                .setting("figure", leading.name());
        if (sample.timed()) {
            result.setting("horizon", sample.horizon())
                    .setting("groups", options.thresholds().given() ? 2 : options.groups())
                    .setting("ties", options.ties().name().toLowerCase(Locale.ROOT));
        }
        options.reference().describe(result);
    }

    private static void caution(
            Result.Builder result, Sample sample, OutcomeOptions options, Origin origin, List<Comparison> all) {
        if (sample.timed() && options.horizon() == null) {
            result.warning("No --horizon was given, so it is " + Numbers.plain(sample.horizon())
                    + ", a late event time with patients still under follow-up. Give the time that matters"
                    + " clinically. Harrell's C does not depend on it.");
        }
        int positives = sample.classes().positives();
        int negatives = sample.classes().negatives();
        if (Math.min(positives, negatives) < FEW) {
            result.warning("With " + Prose.count(positives, "event") + (sample.timed() ? " by the horizon" : "")
                    + " and " + Prose.count(negatives, "patient")
                    + (sample.timed() ? " followed beyond it" : " without")
                    + ", the intervals and p-values are rough: they assume more than ten or so of each.");
        }
        Comparison ranks = all.stream()
                .filter(one -> Figures.OF_RANKS.contains(one.name()))
                .findFirst()
                .orElseThrow();
        List<String> reversed = ranks.figures().stream()
                .filter(one -> one.interval().upper() < 0.5 || one.interval().estimate() == 0)
                .map(one -> one.method())
                .toList();
        if (!reversed.isEmpty() && !origin.isCrossValidated()) {
            result.warning("A higher score must mean a higher risk, but it goes with a lower one for "
                    + Prose.some(reversed) + ". No score was flipped: check its sign, and which code is the event.");
        }
        SharedParts.warnOfMissingIntervals(result, all);
    }

    private static void tables(Result.Builder result, Sample sample, List<Comparison> comparisons) {
        result.table(
                "figures",
                "Figures of merit",
                "With 95% intervals over patients. For a C or an AUC, 0.5 is chance and 1 is perfect."
                        + (sample.timed() && sample.unknown() > 0
                                ? " The binary AUC leaves out " + Prose.count(sample.unknown(), "patient")
                                        + " censored by the horizon, which biases it; the time-dependent AUC allows for them."
                                : ""),
                ComparisonReport.figures(comparisons).without("df"),
                Shown.SUMMARY);
        List<Comparison> paired =
                comparisons.stream().filter(one -> !one.contrasts().isEmpty()).toList();
        result.table(
                "differences",
                "Differences, first minus second",
                "Paired on the same patients. The 95% intervals are not adjusted for the number of pairs; the adjusted p is Holm's, within each figure.",
                ComparisonReport.differences(comparisons).without("df"),
                paired.isEmpty() ? Shown.DATA : Shown.SUMMARY);
        if (!paired.isEmpty()) {
            result.add(ComparisonReport.forest(paired));
        }
        ComparisonReport.addMargins(result, comparisons);
    }
}
