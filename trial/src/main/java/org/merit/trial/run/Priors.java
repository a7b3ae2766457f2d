package org.merit.trial.run;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.estimation.Partition;
import org.merit.stats.accuracy.Repeats;
import org.merit.stats.estimation.Prior;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Estimator;
import org.merit.trial.study.Study;
import org.merit.workflow.comparison.Prose;

/**
 * The true uptakes of further patients from the study's population, who have seeds of their own and are never scanned.
 * A region's prior has the mean and variance of its namesakes among them, so it knows nothing of the patient at hand.
 */
record Priors(List<List<Level>> patients) {
    private static final String KIND = "prior patient";

    /** A gamma density with a greater SD, as a share of its mean, would have its peak at or near zero. */
    private static final double WIDEST = 0.9;

    /** A region that varies less is the same in all patients, so its mean would give the truth away. */
    private static final double NARROWEST = 0.01;

    /** One region of one patient. */
    record Level(String region, double suv) {}

    /** As many patients as any of the study's estimators asks for. */
    static Priors of(Bench bench, Workers workers) {
        int count = bench.study().estimators().stream()
                .filter(estimator -> estimator.kind().hasPrior())
                .mapToInt(Estimator::priorPatients)
                .max()
                .orElse(0);
        return new Priors(
                count == 0
                        ? List.of()
                        : new SideBySide(SideBySide.PATIENT_BYTES, workers, Progress.NONE)
                                .map(
                                        KIND,
                                        Collections.nCopies(count, 1),
                                        (number, own, advance) -> levels(bench, number)));
    }

    private static List<Level> levels(Bench bench, int number) {
        Study study = bench.study();
        Key key = study.cohort().key().with("seed", study.seed().value()).with(KIND, number);
        bench.tally().need(KIND + "s");
        return List.of(bench.cache()
                .value(
                        key,
                        Level[].class,
                        () -> bench.tally().time(Tally.Stage.PATIENTS, () -> {
                            bench.tally().compute(KIND + "s");
                            Partition partition = new Partition(study.cohort()
                                    .population()
                                    .patient(study.seed().derive(KIND, number)));
                            List<String> names = Regioning.names(partition);
                            double[] levels = partition.levels();
                            return IntStream.range(0, levels.length)
                                    .mapToObj(k -> new Level(names.get(k), levels[k]))
                                    .toArray(Level[]::new);
                        })));
    }

    /** For regions with these names, from the first so many patients. */
    Prior prior(List<String> regions, int count) {
        double[] means = new double[regions.size()];
        double[] variances = new double[means.length];
        for (int k = 0; k < means.length; k++) {
            Repeats seen = seen(regions.get(k), count);
            means[k] = varies(seen) || seen.mean() > 1 ? seen.mean() : 1;
            double widest = WIDEST * WIDEST * means[k] * means[k];
            variances[k] = varies(seen) ? Math.min(widest, seen.variance()) : widest;
        }
        return new Prior(means, variances);
    }

    /** Names the regions that get a broad prior, if there are any. */
    Optional<String> warning() {
        List<String> fixed = patients.stream()
                .flatMap(List::stream)
                .map(Level::region)
                .distinct()
                .filter(region -> !varies(seen(region, patients.size())))
                .toList();
        return fixed.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "The uptake of " + Prose.some(fixed)
                                + " does not vary in this population, so a prior fitted to it would give the truth away. It has a"
                                + " broad one instead, under which wiener, map and posterior-mean are close to maximum likelihood.");
    }

    private Repeats seen(String region, int count) {
        return Repeats.of(
                "",
                region,
                Double.NaN,
                patients.stream()
                        .limit(count)
                        .flatMap(List::stream)
                        .filter(level -> level.region().equals(region))
                        .mapToDouble(Level::suv)
                        .toArray());
    }

    private static boolean varies(Repeats seen) {
        return Math.sqrt(seen.variance()) > NARROWEST * seen.mean();
    }
}
