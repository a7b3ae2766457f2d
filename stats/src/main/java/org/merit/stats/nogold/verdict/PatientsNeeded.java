package org.merit.stats.nogold.verdict;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.nogold.Readings;

/**
 * The patients for a given chance of a supported, right answer, by simulation. Sizes double until one reaches the
 * target; the gap is halved once, and the answer interpolated on the logarithm of the size and rounded up to ten.
 *
 * @param patients 0 unless it is reached
 * @param tried each size that was simulated in full, in rising order
 */
public record PatientsNeeded(Outcome outcome, int patients, List<Size> tried) {
    public static final int LEAST_PATIENTS = 50;
    public static final int MOST_PATIENTS = 3200;

    /** A size is first tried on this many studies, and passed over if they fall far short. */
    private static final int SCREEN = 30;

    /** Whether any number of patients suffices, and if not, why. */
    public enum Outcome {
        REACHED,
        /** With normal truth, shared noise can never be ruled out. */
        NORMAL_TRUTH,
        /** No method is the best. */
        TIE,
        /** Not by {@link #MOST_PATIENTS}. */
        BEYOND_SEARCH
    }

    /** One simulated size. */
    public record Size(int patients, Rates rates) {}

    public static PatientsNeeded of(
            Scenario scenario, double target, int trials, Seed seed, Workers workers, Progress progress) {
        if (scenario.truth().isNormal() || scenario.tied()) {
            return new PatientsNeeded(scenario.tied() ? Outcome.TIE : Outcome.NORMAL_TRUTH, 0, List.of());
        }
        List<Size> tried = new ArrayList<>();
        for (int patients = LEAST_PATIENTS; patients <= MOST_PATIENTS; patients *= 2) {
            progress.update("Simulating " + patients + " patients", Math.sqrt(patients / (2.0 * MOST_PATIENTS)));
            Size size = at(scenario, patients, Math.min(SCREEN, trials), seed, workers);
            if (size.rates().chance() > target - 3 * Math.sqrt(target * (1 - target) / SCREEN)) {
                size = at(scenario, patients, trials, seed, workers);
            }
            tried.add(size);
            if (size.rates().chance() >= target) {
                if (patients > LEAST_PATIENTS) {
                    tried.add(tried.size() - 1, at(scenario, patients * 7 / 10, trials, seed, workers));
                }
                return new PatientsNeeded(Outcome.REACHED, crossing(tried, target), List.copyOf(tried));
            }
        }
        return new PatientsNeeded(Outcome.BEYOND_SEARCH, 0, List.copyOf(tried));
    }

    /** How studies of one size come out. */
    public static Size at(Scenario scenario, int patients, int trials, Seed seed, Workers workers) {
        IntFunction<Readings> study = trial -> scenario.draw(patients, seed.derive("study/" + patients, trial));
        return new Size(
                patients, Rates.approximate(trials, study, scenario.ranking().get(0), workers));
    }

    private static int crossing(List<Size> tried, double target) {
        int first = (int)
                tried.stream().takeWhile(size -> size.rates().chance() < target).count();
        Size above = tried.get(first);
        if (first == 0) {
            return above.patients();
        }
        Size below = tried.get(first - 1);
        double part = (target - below.rates().chance())
                / (above.rates().chance() - below.rates().chance());
        return 10
                * (int) Math.ceil(below.patients() * Math.pow((double) above.patients() / below.patients(), part) / 10);
    }
}
