package org.merit.stats.nogold;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.Estimate;

/**
 * The sampling uncertainty of a fit, from refitting resamples of the patients. All cases of a patient are drawn
 * together, and any calibration cases are resampled among themselves. It shows stability under the model, not the
 * chance that the model is right. The result depends on neither the order of the rows nor the number of threads.
 */
public final class Bootstrap {
    public static final int MAX_RESAMPLES = 100_000;
    /** With fewer patients there are too few different resamples. */
    public static final int MIN_PATIENTS = 5;

    private final Fit fit;
    private final int resamples;
    /** The relative NSR of each method, for each resample that could be fitted. */
    private final List<double[]> draws;

    private Bootstrap(Fit fit, int resamples, List<double[]> draws) {
        this.fit = fit;
        this.resamples = resamples;
        this.draws = draws;
    }

    /** Resamples the readings that gave the fit. Fits of the same readings with the same seed see the same resamples. */
    public static Bootstrap of(
            Readings readings, Fit fit, int resamples, Seed seed, Workers workers, Progress progress) {
        Require.between("The number of resamples", resamples, 1, MAX_RESAMPLES);
        if (readings.values().length != fit.data.patient.length) {
            throw new IllegalArgumentException("The fit is of other readings");
        }
        if (fit.data.patients() < MIN_PATIENTS) {
            throw new InputException(
                    "The cases come from only " + fit.data.patients() + " patients, and resampling needs at least "
                            + MIN_PATIENTS + ": add patients, or check the column that names them.");
        }
        AtomicInteger done = new AtomicInteger();
        List<double[]> draws = workers.map(resamples, i -> {
            double[] nsr = refit(fit, seed.derive("resample", i).random());
            progress.update("Resampling patients", done.incrementAndGet() / (double) resamples);
            return nsr;
        });
        return new Bootstrap(
                fit, resamples, draws.stream().filter(nsr -> nsr.length > 0).toList());
    }

    /** The relative NSRs of one resample, or none if it cannot be fitted. */
    private static double[] refit(Fit fit, UniformRandomProvider random) {
        Objective objective = resample(fit, random);
        if (objective.sample().dependentVariable() >= 0) {
            return new double[0];
        }
        Ascent best = Maximum.ofResample(objective);
        Parameters parameters = objective.coordinates().unpack(best.x());
        return best.converged()
                ? Arrays.stream(fit.data.column)
                        .mapToDouble(parameters::relativeNsr)
                        .toArray()
                : new double[0];
    }

    static Objective resample(Fit fit, UniformRandomProvider random) {
        Objective original = fit.objective;
        int[] patients = draw(fit.data.patients(), random);
        int[] cases = new int[fit.data.patient.length];
        Arrays.setAll(cases, i -> patients[fit.data.patient[i]]);
        Sample known = original.known();
        return new Objective(
                original.coordinates(),
                original.sample().repeated(cases),
                known == null ? null : known.repeated(draw(known.weights.length, random)),
                original.penalties());
    }

    /** How often each of so many things is drawn, in as many draws. */
    private static int[] draw(int size, UniformRandomProvider random) {
        int[] counts = new int[size];
        for (int i = 0; i < size; i++) {
            counts[random.nextInt(size)]++;
        }
        return counts;
    }

    public int resamples() {
        return resamples;
    }

    /** How many resamples were degenerate or did not converge. They are left out of every figure. */
    public int failures() {
        return resamples - draws.size();
    }

    /** A method's relative NSR, with the percentile interval. */
    public Estimate nsr(int k) {
        return estimate(fit.relativeNsr(k), nsr -> nsr[k]);
    }

    /** The relative NSR of k less that of l, with the percentile interval. Its p is {@link #p}. */
    public Estimate difference(int k, int l) {
        return estimate(fit.relativeNsr(k) - fit.relativeNsr(l), nsr -> nsr[k] - nsr[l]);
    }

    /** The two-sided p of a difference: twice (1 + the resamples on its rarer side) over (1 + all), and at most 1. */
    public double p(int k, int l) {
        long rarer = Math.min(count(nsr -> nsr[k] <= nsr[l]), count(nsr -> nsr[k] >= nsr[l]));
        return Math.min(1, 2 * (rarer + 1.0) / (draws.size() + 1));
    }

    /** The share of resamples in which a method has a rank, where rank 0 is the most precise. */
    public double rankProbability(int k, int rank) {
        return count(nsr -> rank(nsr, k) == rank) / (double) draws.size();
    }

    /** The share of resamples that give this whole order, best first. */
    public double rankingProbability(List<Integer> ranking) {
        return count(nsr -> IntStream.range(0, nsr.length).allMatch(r -> rank(nsr, ranking.get(r)) == r))
                / (double) draws.size();
    }

    private static int rank(double[] nsr, int k) {
        int rank = 0;
        for (int l = 0; l < nsr.length; l++) {
            rank += nsr[l] < nsr[k] || (nsr[l] == nsr[k] && l < k) ? 1 : 0;
        }
        return rank;
    }

    private long count(Predicate<double[]> condition) {
        return draws.stream().filter(condition).count();
    }

    private Estimate estimate(double value, ToDoubleFunction<double[]> figure) {
        double[] sorted = draws.stream().mapToDouble(figure).sorted().toArray();
        if (sorted.length < 2) {
            return new Estimate(
                    value,
                    Double.NaN,
                    Double.NaN,
                    Double.NaN,
                    fit.data.patients(),
                    "an interval needs two or more fitted resamples");
        }
        double mean = Arrays.stream(sorted).average().orElseThrow();
        double se = Math.sqrt(
                Arrays.stream(sorted).map(x -> (x - mean) * (x - mean)).sum() / (sorted.length - 1));
        return new Estimate(value, se, percentile(sorted, 0.025), percentile(sorted, 0.975), fit.data.patients(), "");
    }

    private static double percentile(double[] sorted, double share) {
        double position = share * (sorted.length - 1);
        int below = (int) position;
        return sorted[below] + (position - below) * (sorted[below + 1] - sorted[below]);
    }
}
