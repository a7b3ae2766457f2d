package org.merit.learn.outcome;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.merit.core.Seed;
import org.merit.stats.outcome.Concordance;
import org.merit.stats.outcome.Influence;

/** Simulated patients, one a row, with standard normal features f0, f1 and so on. */
record Cohorts(Features features, Target target) {
    /** Two in five are positive, and their f0 is higher by {@code shift}: its AUC is Φ(shift / √2). */
    static Cohorts binary(int patients, int features, double shift, long seed) {
        Features table = noise(patients, features, random(seed));
        boolean[] events = new boolean[patients];
        for (int i = 0; i < patients; i++) {
            events[i] = i % 5 < 2;
            table.columns()[0][i] += events[i] ? shift : 0;
        }
        return new Cohorts(table, Target.binary(events));
    }

    /** The hazard is exp(beta × f0), and censoring has the hazard ½. */
    static Cohorts survival(int patients, int features, double beta, long seed) {
        Random random = random(seed);
        Features table = noise(patients, features, random);
        boolean[] events = new boolean[patients];
        double[] times = new double[patients];
        for (int i = 0; i < patients; i++) {
            double event = -Math.log(random.nextDouble()) / Math.exp(beta * table.columns()[0][i]);
            double censoring = -2 * Math.log(random.nextDouble());
            events[i] = event <= censoring;
            times[i] = Math.min(event, censoring);
        }
        return new Cohorts(table, new Target(events, times));
    }

    static Cohorts of(Learner learner, int patients, int features, double signal, long seed) {
        return learner == Learner.COX
                ? survival(patients, features, signal, seed)
                : binary(patients, features, signal, seed);
    }

    static Recipe recipe(Learner learner) {
        return new Recipe(learner, Screen.DEFAULT, Recipe.DEFAULT_MOST_FEATURES);
    }

    List<CrossValidation.Fold> validate(Learner learner, long seed) {
        Folds folds = Folds.deal(features, target, CrossValidation.FOLDS, new Seed(seed));
        return IntStream.range(0, folds.count())
                .mapToObj(fold -> CrossValidation.fold(features, target, recipe(learner), folds, fold, new Seed(seed)))
                .toList();
    }

    Influence pooled(List<CrossValidation.Fold> folds, Function<CrossValidation.Fold, Map<String, Double>> scores) {
        Map<String, Double> all = new HashMap<>();
        folds.forEach(fold -> all.putAll(scores.apply(fold)));
        return concordance(all);
    }

    Influence concordance(Map<String, Double> scores) {
        return Concordance.harrell(
                        target.survival(),
                        features.patients().stream().mapToDouble(scores::get).toArray())
                .influence();
    }

    private static Random random(long seed) {
        return new Random(new Seed(seed).derive("cohort").value());
    }

    private static Features noise(int patients, int features, Random random) {
        double[][] columns = new double[features][patients];
        for (double[] column : columns) {
            Arrays.setAll(column, i -> random.nextGaussian());
        }
        return new Features(
                IntStream.range(0, patients).mapToObj(i -> "p" + i).toList(),
                List.of(),
                IntStream.range(0, features).mapToObj(j -> "f" + j).toList(),
                columns);
    }
}
