package org.merit.stats.nogold.verdict;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.nogold.Bootstrap;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;

/**
 * How simulated studies came out.
 *
 * @param right those supported with the true best method
 * @param wrong those supported with another
 */
public record Rates(int trials, int right, int wrong) {
    private static final int UNSUPPORTED = -1;

    /** The rule of {@link Assessment} on each study. A bootstrap is made only when the verdict depends on it. */
    public static Rates resampled(
            int trials, IntFunction<Readings> study, int best, int resamples, Seed seed, Workers workers) {
        return count(best, workers.map(trials, trial -> {
            Readings readings = study.apply(trial);
            Evidence evidence = new Evidence(readings, Model.DEFAULT);
            Map<Noise, Bootstrap> made = new HashMap<>();
            Function<Noise, Bootstrap> make = noise -> Bootstrap.of(
                    readings,
                    evidence.fit(noise),
                    resamples,
                    seed.derive("resamples", trial),
                    Workers.ONE,
                    Progress.NONE);
            return named(
                    evidence,
                    (noise, method, place) -> made.computeIfAbsent(noise, make).rankProbability(method, place));
        }));
    }

    /**
     * The same at a hundredth of the cost: the errors of all the studies' estimates stand in for each study's
     * resamples. They are taken on ln(1 + NSR²), where variance moved between truth and noise shifts all methods alike.
     */
    public static Rates approximate(int trials, IntFunction<Readings> study, int best, Workers workers) {
        List<Evidence> studies = workers.map(trials, trial -> new Evidence(study.apply(trial), Model.DEFAULT));
        Map<Noise, List<double[]>> errors = new HashMap<>();
        return count(
                best,
                studies.stream()
                        .map(one -> named(
                                one,
                                (noise, method, place) -> shareFirst(
                                        scores(one, noise),
                                        errors.computeIfAbsent(noise, key -> errors(studies, key)),
                                        method)))
                        .toList());
    }

    private static double[] scores(Evidence study, Noise noise) {
        return Vectors.of(
                study.ranking(noise).size(),
                k -> Math.log1p(Math.pow(study.fit(noise).relativeNsr(k), 2)));
    }

    private static List<double[]> errors(List<Evidence> studies, Noise noise) {
        List<double[]> scores = studies.stream()
                .filter(study -> study.has(noise))
                .map(study -> scores(study, noise))
                .toList();
        double[] total = scores.stream().reduce((x, y) -> Vectors.plus(x, 1, y)).orElseThrow();
        return scores.stream()
                .map(x -> Vectors.plus(x, -1.0 / scores.size(), total))
                .toList();
    }

    private static double shareFirst(double[] scores, List<double[]> errors, int method) {
        long first = errors.stream()
                .map(error -> Vectors.plus(scores, 1, error))
                .filter(moved -> Arrays.stream(moved).allMatch(score -> score >= moved[method]))
                .count();
        return (double) first / errors.size();
    }

    private static int named(Evidence evidence, Rule.Shares shares) {
        Rule rule = new Rule(evidence, shares);
        return rule.supported() ? evidence.ranking(rule.basis()).get(0) : UNSUPPORTED;
    }

    private static Rates count(int best, List<Integer> named) {
        int right = Collections.frequency(named, best);
        return new Rates(named.size(), right, named.size() - right - Collections.frequency(named, UNSUPPORTED));
    }

    /** The share of studies with a supported, right answer. */
    public double chance() {
        return (double) right / trials;
    }

    public double chanceWrong() {
        return (double) wrong / trials;
    }
}
