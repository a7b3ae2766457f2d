package org.merit.stats.nogold.verdict;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.nogold.Bootstrap;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;

/**
 * Both fits with their bootstraps, the checks, and one verdict. {@link #supported} claims that the first method of
 * the ranking is the most precise, and nothing about the places below it: {@link #settledPlaces} speaks of those.
 */
public final class Assessment {
    /** With fewer, a share of 97.5% cannot be told from one of 90%. */
    public static final int LEAST_RESAMPLES = 40;

    private final Evidence evidence;
    private final Map<Noise, Bootstrap> bootstraps = new HashMap<>();
    private final Noise basis;
    private final List<Reason> reasons;
    private final int settledPlaces;

    private Assessment(Evidence evidence, Map<Noise, Bootstrap> bootstraps, int resamples) {
        this.evidence = evidence;
        this.bootstraps.putAll(bootstraps);
        Rule rule = new Rule(
                evidence,
                (noise, method, place) ->
                        Objects.requireNonNull(bootstraps.get(noise)).rankProbability(method, place));
        basis = rule.basis();
        List<Reason> all = new ArrayList<>(rule.reasons());
        int usable = resamples
                - bootstraps.values().stream()
                        .mapToInt(Bootstrap::failures)
                        .max()
                        .orElse(0);
        if (usable < LEAST_RESAMPLES) {
            all.add(new Reason.FewResamples(usable, LEAST_RESAMPLES));
        }
        if (!evidence.fit(basis).converged()) {
            all.add(new Reason.NotConverged(basis));
        }
        reasons = List.copyOf(all);
        settledPlaces = reasons.isEmpty() ? rule.settledPlaces() : 0;
    }

    public static Assessment of(
            Readings readings, Model model, int resamples, Seed seed, Workers workers, Progress progress) {
        Evidence evidence = new Evidence(readings, model);
        Map<Noise, Bootstrap> bootstraps = new HashMap<>();
        double split = evidence.has(Noise.CORRELATED) ? 0.3 : 1;
        for (Noise noise : Noise.values()) {
            if (evidence.has(noise)) {
                Progress part = noise == Noise.INDEPENDENT ? progress.part(0, split) : progress.part(split, 1);
                Bootstrap bootstrap = Bootstrap.of(readings, evidence.fit(noise), resamples, seed, workers, part);
                if (bootstrap.failures() > resamples / 2) {
                    throw new InputException(
                            "Most resamples could not be fitted, as when some methods follow almost exactly from the others. Rank fewer methods, or add patients.");
                }
                bootstraps.put(noise, bootstrap);
            }
        }
        return new Assessment(evidence, bootstraps, resamples);
    }

    /** Whether there is a fit under this assumption. The correlated one is absent when cases are too few for it. */
    public boolean has(Noise noise) {
        return evidence.has(noise);
    }

    public Fit fit(Noise noise) {
        return evidence.fit(noise);
    }

    public Bootstrap bootstrap(Noise noise) {
        return Objects.requireNonNull(bootstraps.get(noise));
    }

    public Checks checks() {
        return evidence.checks();
    }

    public Conflict conflict() {
        return evidence.conflict();
    }

    /** The assumption about noise under which the ranking is given. */
    public Noise basis() {
        return basis;
    }

    /** The methods' numbers under the basis, the most precise first. */
    public List<Integer> ranking() {
        return evidence.ranking(basis);
    }

    /** The share of resamples in which a method is the most precise, under the basis. */
    public double pBest(int method) {
        return bootstrap(basis).rankProbability(method, 0);
    }

    /** Whether the data carry the claim that the first of the ranking is the most precise. */
    public boolean supported() {
        return reasons.isEmpty();
    }

    /** How many places of the ranking, from the best down, meet the same standard: 0 when unsupported. */
    public int settledPlaces() {
        return settledPlaces;
    }

    /** Why it is unsupported, faults of the model first; empty when supported. */
    public List<Reason> reasons() {
        return reasons;
    }

    public List<Remedy> remedies() {
        return Remedies.of(reasons, checks().patients());
    }
}
