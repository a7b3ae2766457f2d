package org.merit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
     * The arguments are a table with a column of cases and one for each method, and a {@link Noise}. Prints the
     * log-likelihood, and the whole process's CPU seconds for the first fit and for each fit once warm.
     */
    public static void main(String[] args) throws IOException {
        List<List<String>> rows = Files.readAllLines(Path.of(args[0])).stream()
                .map(line -> List.of(line.split(",")))
                .toList();
        List<String> cases = rows.stream().skip(1).map(row -> row.get(0)).toList();
        Readings readings = new Readings(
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
        Noise noise = Noise.valueOf(args[1]);
        long start = Timed.cpuNanos();
        Fit fit = Fit.of(readings, Model.DEFAULT, noise);
        double first = (Timed.cpuNanos() - start) / 1e9;
        repeat(readings, noise, WARM_UP_SECONDS);
        System.out.println(fit.logLikelihood() + " " + first + " " + repeat(readings, noise, TIMED_SECONDS));
    }

    /** Fits for about so many CPU seconds, and returns the seconds for each fit. */
    private static double repeat(Readings readings, Noise noise, double seconds) {
        long start = Timed.cpuNanos();
        int fits = 0;
        while (Timed.cpuNanos() - start < seconds * 1e9) {
            for (int i = 0; i < 50; i++) {
                Fit.of(readings, Model.DEFAULT, noise);
                fits++;
            }
        }
        return (Timed.cpuNanos() - start) / 1e9 / fits;
    }
}
