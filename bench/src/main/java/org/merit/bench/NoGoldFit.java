package org.merit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;

/** Times fits without a gold standard in a fresh JVM. */
public final class NoGoldFit {
    private static final double WARM_UP_SECONDS = 5;
    private static final double TIMED_SECONDS = 1;

    private NoGoldFit() {}

    /**
     * The arguments are a {@link Noise}, then tables with a column of cases and one for each method. Prints the whole
     * process's CPU seconds for the first fit and for the mean fit once warm, then each table's log-likelihood.
     */
    public static void main(String[] args) throws IOException {
        Noise noise = Noise.valueOf(args[0]);
        List<Readings> cohorts = new ArrayList<>();
        for (int i = 1; i < args.length; i++) {
            cohorts.add(read(Path.of(args[i])));
        }
        long start = Timed.cpuNanos();
        Fit.of(cohorts.get(0), Model.DEFAULT, noise);
        double first = (Timed.cpuNanos() - start) / 1e9;
        repeat(cohorts, noise, WARM_UP_SECONDS);
        System.out.println(first + " " + repeat(cohorts, noise, TIMED_SECONDS));
        cohorts.forEach(cohort ->
                System.out.println(Fit.of(cohort, Model.DEFAULT, noise).logLikelihood()));
    }

    private static Readings read(Path table) throws IOException {
        List<List<String>> rows = Files.readAllLines(table).stream()
                .map(line -> List.of(line.split(",")))
                .toList();
        List<String> cases = rows.stream().skip(1).map(row -> row.get(0)).toList();
        return new Readings(
                rows.get(0).subList(1, rows.get(0).size()),
                cases,
                cases,
                rows.stream()
                        .skip(1)
                        .map(row -> row.stream()
                                .skip(1)
                                .mapToDouble(Double::parseDouble)
                                .toArray())
                        .toArray(double[][]::new));
    }

    /** Fits every cohort in turn for about so many CPU seconds, and returns the seconds for each fit. */
    private static double repeat(List<Readings> cohorts, Noise noise, double seconds) {
        long start = Timed.cpuNanos();
        int fits = 0;
        while (Timed.cpuNanos() - start < seconds * 1e9) {
            cohorts.forEach(cohort -> Fit.of(cohort, Model.DEFAULT, noise));
            fits += cohorts.size();
        }
        return (Timed.cpuNanos() - start) / 1e9 / fits;
    }
}
