package org.merit.trial.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.measure.Segmenter;
import org.merit.measure.TrueOutline;
import org.merit.measure.Uptake;
import org.merit.pet.estimation.Partition;
import org.merit.pet.estimation.RegionModel;
import org.merit.pet.estimation.SphereSearch.Sphere;
import org.merit.pet.scan.Scan;
import org.merit.stats.estimation.Information;
import org.merit.stats.estimation.Likelihood;
import org.merit.stats.estimation.Prior;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Estimator;
import org.merit.trial.method.Estimator.Model;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.RegionOutcome.Known;
import org.merit.trial.run.RegionOutcome.Reading;
import org.merit.trial.study.Study;

/**
 * Applies a study's estimators to one patient's scans. Projecting the regions is most of the work, so scans wait until
 * memory is full or a result is wanted, and then share one pass.
 */
final class Estimating {
    /** A prompt's row: its count, its background and the regions that it meets, with the scan's own share. */
    private static final double BYTES_PER_PROMPT = 36;

    private static final double MOST_BYTES = 3e9;
    private static final int MOST_WAITING = 64;

    private final Bench bench;
    private final Priors priors;
    private final Regioning regions;
    private final Supplier<Workers> workers;
    private final Map<Key, Reading> readings = new HashMap<>();
    private final Map<Model, RegionModel> models = new EnumMap<>(Model.class);
    private final List<Waiting> waiting = new ArrayList<>();

    private record Waiting(Slot slot, Scan scan, List<Recipe> recipes) {
        List<Recipe> under(Model model) {
            return recipes.stream()
                    .filter(recipe -> estimator(recipe).model() == model)
                    .toList();
        }
    }

    Estimating(Bench bench, Priors priors, Regioning regions, Supplier<Workers> workers) {
        this.bench = bench;
        this.priors = priors;
        this.regions = regions;
        this.workers = workers;
    }

    /** The memory that one patient's estimators take: the rows, and a model as large as a reconstruction's. */
    static double bytes(Study study) {
        return study.estimators().isEmpty()
                ? 0
                : rowBytes() + SideBySide.patientBytes(study.protocol().scanner()) / 2;
    }

    private static double rowBytes() {
        return Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 4.0);
    }

    /** Says that an estimator's reading will be wanted. The scan is asked for only if the cache lacks that. */
    void ask(Slot slot, Recipe recipe, Supplier<Scan> source) {
        Key key = Regioning.key(slot, recipe);
        bench.cache().peek(key, Reading.class).ifPresent(reading -> readings.put(key, reading));
        if (readings.containsKey(key)) {
            return;
        }
        if (waiting.isEmpty() || !waiting.get(waiting.size() - 1).slot().equals(slot)) {
            Scan scan = source.get();
            double prompts = scan.counts().prompts()
                    + waiting.stream()
                            .mapToDouble(one -> one.scan().counts().prompts())
                            .sum();
            if (BYTES_PER_PROMPT * prompts > rowBytes() || waiting.size() == MOST_WAITING) {
                finish();
            }
            waiting.add(new Waiting(slot, scan, new ArrayList<>()));
        }
        waiting.get(waiting.size() - 1).recipes().add(recipe);
    }

    /** A reading that was asked for. */
    Reading reading(Slot slot, Recipe recipe) {
        finish();
        return Objects.requireNonNull(readings.get(Regioning.key(slot, recipe)));
    }

    /** A reading as the task quantify takes it: given outlines count as the true one, and a sphere as any other. */
    static List<Uptake> uptakes(Reading reading, List<Known> known, Segmenter segmenter) {
        List<Uptake> uptakes = new ArrayList<>();
        for (int k = 0; k < known.size(); k++) {
            if (known.get(k).lesion() == 0) {
                continue;
            }
            Sphere sphere = reading.spheres().isEmpty()
                    ? Sphere.NONE
                    : reading.spheres().get(uptakes.size());
            double suv = reading.suv().get(k);
            uptakes.add(
                    segmenter instanceof TrueOutline
                            ? mean(
                                    suv,
                                    Double.isNaN(suv)
                                            ? Double.NaN
                                            : known.get(k).volumeMl(),
                                    false)
                            : mean(sphere.suv(), sphere.volumeMl(), sphere.atLimit()));
        }
        return uptakes;
    }

    private static Uptake mean(double suv, double volumeMl, boolean atLimit) {
        return new Uptake(suv, Double.NaN, Double.NaN, volumeMl, atLimit);
    }

    private void finish() {
        for (Model model : Model.values()) {
            List<Waiting> scans =
                    waiting.stream().filter(one -> !one.under(model).isEmpty()).toList();
            if (!scans.isEmpty()) {
                Partition partition = regions.partition();
                readings.putAll(bench.tally().time(Tally.Stage.ESTIMATION, () -> read(model, partition, scans)));
            }
        }
        waiting.clear();
    }

    private Map<Key, Reading> read(Model model, Partition partition, List<Waiting> scans) {
        Scan first = scans.get(0).scan();
        RegionModel projected = models.computeIfAbsent(
                model,
                unused -> model == Model.SIMULATOR
                        ? RegionModel.asSimulated(partition, first, workers.get())
                        : RegionModel.asReconstructed(partition, first, workers.get()));
        double[] truth = partition.levels();
        double[] filling = partition.filling(regions.field());
        List<RegionModel.Reading> read = projected.read(
                scans.stream().map(Waiting::scan).toList(),
                n -> informed(scans.get(n), model).stream()
                        .map(count -> count == 0 ? truth : prior(count).means())
                        .toList(),
                (long) rowBytes());
        Map<Key, Reading> made = new HashMap<>();
        for (int n = 0; n < scans.size(); n++) {
            Waiting scan = scans.get(n);
            Fitted fitted = new Fitted(read.get(n), informed(scan, model), filling);
            for (Recipe recipe : scan.under(model)) {
                Key key = Regioning.key(scan.slot(), recipe);
                Estimator estimator = estimator(recipe);
                bench.tally().compute(bench.tally().imagesOf(recipe));
                made.put(
                        key,
                        bench.cache()
                                .value(
                                        key,
                                        Reading.class,
                                        () -> estimator.isRegional()
                                                ? levels(estimator, fitted)
                                                : spheres(estimator, fitted)));
            }
        }
        return made;
    }

    /** Where a scan's information is needed: 0 for the truth, and for Wiener's estimator its prior's number of patients. */
    private static List<Integer> informed(Waiting scan, Model model) {
        List<Integer> places = new ArrayList<>();
        for (Recipe recipe : scan.under(model)) {
            Estimator estimator = estimator(recipe);
            if (estimator.isRegional() && scan.slot().realization() == 1) {
                places.add(0);
            }
            if (estimator.kind() == Estimator.Kind.WIENER) {
                places.add(estimator.priorPatients());
            }
        }
        return places.stream().distinct().toList();
    }

    /** One scan under one model. A region's filling turns its level into its mean. */
    private static final class Fitted {
        private final RegionModel.Reading reading;
        private final List<Integer> informed;
        private final double[] filling;

        Fitted(RegionModel.Reading reading, List<Integer> informed, double[] filling) {
            this.reading = reading;
            this.informed = informed;
            this.filling = filling;
        }

        Information information(int place) {
            return reading.information().get(informed.indexOf(place));
        }

        List<Double> scaled(double[] levels, double factor) {
            return IntStream.range(0, levels.length)
                    .mapToObj(k -> levels[k] * filling[k] * factor)
                    .toList();
        }
    }

    private Reading levels(Estimator estimator, Fitted fitted) {
        Likelihood likelihood = fitted.reading.likelihood();
        int count = estimator.priorPatients();
        double[] levels = switch (estimator.kind()) {
            case WIENER -> likelihood.wiener(prior(count), fitted.information(count));
            case MAP -> likelihood.map(prior(count));
            case POSTERIOR_MEAN -> likelihood.posteriorMean(prior(count));
            default -> likelihood.maximum();
        };
        double[][] bound = fitted.informed.contains(0) ? fitted.information(0).covariance() : new double[0][];
        return new Reading(
                fitted.scaled(levels, 1),
                IntStream.range(0, bound.length)
                        .mapToObj(k -> fitted.scaled(bound[k], fitted.filling[k]))
                        .toList(),
                List.of());
    }

    private Reading spheres(Estimator estimator, Fitted fitted) {
        Partition partition = regions.partition();
        int tissues = partition.tissues().size();
        double[] levels = fitted.reading.likelihood().maximum();
        List<Sphere> spheres = workers.get()
                .map(
                        partition.size() - tissues,
                        lesion -> Double.isNaN(fitted.filling[tissues + lesion])
                                ? Sphere.NONE
                                : estimator
                                        .search()
                                        .find(
                                                partition,
                                                lesion,
                                                levels,
                                                bench.study().protocol().scanner(),
                                                fitted.reading.terms()));
        return new Reading(Collections.nCopies(levels.length, Double.NaN), List.of(), spheres);
    }

    private Prior prior(int count) {
        return priors.prior(Regioning.names(regions.partition()), count);
    }

    private static Estimator estimator(Recipe recipe) {
        return (Estimator) recipe.method();
    }
}
