package org.merit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;
import org.merit.stats.nogold.verdict.Rates;
import org.merit.stats.nogold.verdict.Scenario;
import org.merit.stats.nogold.verdict.TruthShape;

/** How often ranking without a gold standard is right, and how often its verdict is. Run by bench/nogold-rates.sh. */
public final class NoGoldRates {
    private static final int[] SIZES = {50, 200, 1000};

    private final int trials;
    private final int resamples;
    private final Seed seed;
    private final Workers workers = Workers.all();
    private boolean met = true;

    private NoGoldRates(int trials, int resamples, Seed seed) {
        this.trials = trials;
        this.resamples = resamples;
        this.seed = seed;
    }

    /** Takes the table (fits, verdict or others), the trials, the resamples, a seed, and the baseline's counts. */
    public static void main(String[] args) throws IOException {
        NoGoldRates bench = new NoGoldRates(
                Integer.parseInt(args[1]), Integer.parseInt(args[2]), new Seed(Long.parseLong(args[3])));
        switch (args[0]) {
            case "fits" -> bench.fits(Path.of(args[4]));
            case "verdict" -> bench.verdict();
            default -> bench.others();
        }
        System.exit(bench.met ? 0 : 1);
    }

    private void fits(Path baseline) throws IOException {
        System.out.println(
                "| Setting | Patients | Whole order right, % | Baseline | Best method right, % | Baseline | Met |");
        System.out.println("|---|---|---|---|---|---|---|");
        List<String[]> rows = Files.readAllLines(baseline).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .sorted(Comparator.comparing((String[] row) -> row[0])
                        .thenComparingInt(row -> Integer.parseInt(row[1])))
                .toList();
        for (String[] row : rows) {
            String name = row[0];
            int patients = Integer.parseInt(row[1]);
            TruthShape truth = name.endsWith("skewed")
                    ? TruthShape.SKEWED
                    : name.endsWith("normal") ? TruthShape.NORMAL : NoGoldSettings.BROAD;
            Scenario scenario = NoGoldSettings.three(name.startsWith("correlated") ? 0.7 : 0, truth);
            Noise noise =
                    name.equals("independent") || name.endsWith("diagonalfit") ? Noise.INDEPENDENT : Noise.CORRELATED;
            List<List<Integer>> orders = workers.map(
                    trials,
                    trial -> Fit.of(scenario.draw(patients, seed.derive(name + patients, trial)), Model.DEFAULT, noise)
                            .ranking());
            double whole = Collections.frequency(orders, scenario.ranking()) / (double) trials;
            double best = orders.stream()
                            .filter(order -> order.get(0) == NoGoldSettings.BEST)
                            .count()
                    / (double) trials;
            double theirTrials = Double.parseDouble(row[2]);
            double theirWhole = Double.parseDouble(row[3]) / theirTrials;
            double theirBest = Double.parseDouble(row[4]) / theirTrials;
            String outcome = note(matches(whole, theirWhole, theirTrials) && matches(best, theirBest, theirTrials));
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %.1f | %.1f | %.1f | %.1f | %s |%n",
                    name,
                    patients,
                    100 * whole,
                    100 * theirWhole,
                    100 * best,
                    100 * theirBest,
                    outcome);
        }
    }

    /** No more than three standard errors of the difference below, or three points if that is more. */
    private boolean matches(double own, double theirs, double theirTrials) {
        double se = Math.sqrt(own * (1 - own) / trials + theirs * (1 - theirs) / theirTrials);
        return own >= theirs - Math.max(3 * se, 0.03);
    }

    private void verdict() {
        heading(" Met |", "---|");
        verdict(
                "Independent noise, skewed truth",
                0,
                TruthShape.SKEWED,
                rates -> rates.chance() + rates.chanceWrong() >= 0.8);
        verdict("Correlated noise, skewed truth", 0.7, TruthShape.SKEWED, rates -> rates.chanceWrong() <= 0.05);
        verdict(
                "Correlated noise, normal truth",
                0.7,
                TruthShape.NORMAL,
                rates -> rates.chance() + rates.chanceWrong() <= 0.1);
    }

    private void verdict(String name, double correlation, TruthShape truth, Predicate<Rates> aim) {
        List<Rates> rates = row(name, NoGoldSettings.three(correlation, truth)::draw);
        System.out.println(" " + note(rates.stream().skip(1).allMatch(aim)) + " |");
    }

    private void others() {
        heading("", "");
        NoGoldSettings.others().forEach((name, setting) -> {
            row(name, setting);
            System.out.println();
        });
    }

    private static void heading(String more, String rule) {
        System.out.println("Percent supported with the best method (with another)\n");
        System.out.println("| Setting | 50 patients | 200 | 1,000 |" + more + "\n|---|---|---|---|" + rule);
    }

    private List<Rates> row(String name, NoGoldSettings.Setting setting) {
        System.out.print("| " + name + " |");
        List<Rates> all = new ArrayList<>();
        for (int patients : SIZES) {
            Seed own = seed.derive(name, patients);
            IntFunction<Readings> study = trial -> setting.draw(patients, own.derive("study", trial));
            Rates rates = resamples == 0
                    ? Rates.approximate(trials, study, NoGoldSettings.BEST, workers)
                    : Rates.resampled(trials, study, NoGoldSettings.BEST, resamples, own, workers);
            System.out.printf(Locale.ROOT, " %.1f (%.1f) |", 100 * rates.chance(), 100 * rates.chanceWrong());
            all.add(rates);
        }
        return all;
    }

    private String note(boolean holds) {
        met &= holds;
        return holds ? "yes" : "NO";
    }
}
