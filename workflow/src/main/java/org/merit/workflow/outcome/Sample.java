package org.merit.workflow.outcome;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.stats.outcome.Classes;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Outcomes;
import org.merit.stats.outcome.Survival;
import org.merit.workflow.comparison.Prose;

/**
 * The patients whom every method scored.
 *
 * @param horizon NaN for a binary outcome
 * @param varianceFactor as in {@link Origin}
 */
record Sample(Outcomes outcomes, List<MethodScores> methods, double horizon, Classes classes, double varianceFactor) {
    static Sample of(
            Outcomes all,
            List<MethodScores> methods,
            @Nullable Double horizon,
            double varianceFactor,
            Result.Builder result) {
        // In order of time, the passes over a large cohort read memory in sequence.
        int[] complete = all.survival()
                .map(Survival::latestFirst)
                .orElseGet(() -> IntStream.range(0, all.size()))
                .filter(i -> methods.stream().allMatch(method -> method.has(i)))
                .toArray();
        String gaps = Prose.some(methods.stream()
                .map(method -> {
                    long missing = IntStream.range(0, all.size())
                            .filter(i -> !method.has(i))
                            .count();
                    return missing == 0 ? "" : missing + " from " + method.method();
                })
                .filter(text -> !text.isEmpty())
                .toList());
        if (complete.length < 2) {
            throw new InputException("Fewer than two patients have an outcome and a score from every method"
                    + (gaps.isEmpty() ? "." : " (missing: " + gaps + "). Choose fewer methods with --methods."));
        }
        if (complete.length < all.size()) {
            result.warning("Methods are compared on the same patients, so " + (all.size() - complete.length) + " of "
                    + all.size() + " were left out for a missing score (" + gaps + ").");
        }
        Outcomes outcomes = all.select(complete);
        List<MethodScores> scores =
                methods.stream().map(method -> method.select(complete)).toList();
        return outcomes.survival()
                .map(survival -> {
                    double time = Horizons.choose(survival, horizon);
                    return new Sample(outcomes, scores, time, Classes.byHorizon(survival, time), varianceFactor);
                })
                .orElseGet(() -> binary(outcomes, scores, horizon, varianceFactor));
    }

    private static Sample binary(
            Outcomes outcomes, List<MethodScores> scores, @Nullable Double horizon, double varianceFactor) {
        if (horizon != null) {
            throw new InputException("--horizon needs times of follow-up, and there is no column 'time'. Name it with"
                    + " --time, or leave --horizon out for a binary outcome.");
        }
        if (outcomes.eventCount() == 0 || outcomes.eventCount() == outcomes.size()) {
            throw new InputException((outcomes.eventCount() == 0 ? "No" : "Every")
                    + " patient had the event, so no score can be judged. Check --event and --time.");
        }
        return new Sample(outcomes, scores, Double.NaN, Classes.of(outcomes), varianceFactor);
    }

    List<String> names() {
        return methods.stream().map(MethodScores::method).toList();
    }

    boolean timed() {
        return outcomes.survival().isPresent();
    }

    /** How many were censored by the horizon. */
    int unknown() {
        return outcomes.size() - classes.positives() - classes.negatives();
    }
}
