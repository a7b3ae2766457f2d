package org.merit.trial.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.measure.Segmenter;
import org.merit.measure.Site;
import org.merit.measure.Uptake;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Scan;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Method;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.PatientOutcome.Reading;
import org.merit.trial.run.PatientOutcome.ScanOutcome;
import org.merit.trial.run.PatientPlan.Slot;
import org.merit.trial.study.Arm;

/**
 * The unit of work: one patient, from the study and the patient's number alone. Each result is asked of the cache,
 * and a miss pulls in just what it needs: a measurement its image, the image its scan, the scan its patient.
 */
final class PatientRun {
    /** A lesion that the image holds less of is not measured. */
    private static final double LEAST_COVERED_SHARE = 0.99;

    private static final Uptake OUTSIDE = new Uptake(Double.NaN, Double.NaN, Double.NaN, Double.NaN, false);

    private final Bench bench;
    private final Cache cache;
    private final Tally tally;
    private final PatientPlan plan;
    private final PatientSupply supply;
    private final Truth truth;
    private final ScanReconstructor reconstructor;
    private final Map<Grid, List<Site>> sites = new HashMap<>();
    private final Map<Key, Volume> images = new HashMap<>();
    private final Map<Arm, Sample> samples = new HashMap<>();

    PatientRun(Bench bench, PatientPlan plan, Supplier<Workers> workers) {
        this.bench = bench;
        this.cache = bench.cache();
        this.tally = bench.tally();
        this.plan = plan;
        this.supply = new PatientSupply(bench, plan, workers);
        this.reconstructor = new ScanReconstructor(workers.get());
        this.truth = cache.value(plan.key(), Truth.class, () -> Truth.of(supply.patient()));
    }

    /** Runs the patient, telling {@code advance} of each share of an unfinished scan that is done. */
    PatientOutcome run(DoubleConsumer advance) {
        tally.need(Tally.PATIENTS);
        Sample truthSample = plan.isSampled(truth)
                ? sample(plan.key().part("sample"), () -> supply.patient().activity())
                : null;
        List<ScanOutcome> scans = new ArrayList<>();
        for (Slot slot : plan.slots()) {
            scans.add(run(slot, plan.isUnfinished(truth, slot) ? advance : share -> {}));
            images.clear();
            supply.release(slot);
        }
        return new PatientOutcome(plan.number(), truth, scans, truthSample, samples);
    }

    private ScanOutcome run(Slot slot, DoubleConsumer advance) {
        tally.need(Tally.SCANS);
        CountSummary counts = cache.value(
                slot.key(), CountSummary.class, () -> supply.scan(truth, slot).counts());
        boolean sampled = plan.isSampled(truth) && slot.realization() == 1;
        List<Recipe> methods = bench.study().methods();
        Map<Reading, List<Uptake>> uptakes = new HashMap<>();
        for (Recipe recipe : methods) {
            if (sampled || !truth.lesions().isEmpty()) {
                tally.need(Tally.imagesOf(recipe));
            }
            for (Segmenter segmenter : bench.study().quantify().segmenters()) {
                uptakes.put(new Reading(recipe.name(), segmenter), uptakes(slot, recipe, segmenter));
            }
            if (sampled) {
                samples.put(
                        new Arm(recipe.name(), slot.dose()), sample(slot.sample(recipe), () -> image(slot, recipe)));
            }
            images.keySet()
                    .retainAll(methods.stream()
                            .map(Recipe::source)
                            .filter(Objects::nonNull)
                            .map(slot::image)
                            .toList());
            advance.accept(1.0 / methods.size());
        }
        return new ScanOutcome(slot.dose(), slot.realization(), counts, uptakes, Map.of());
    }

    private List<Uptake> uptakes(Slot slot, Recipe recipe, Segmenter segmenter) {
        if (truth.lesions().isEmpty()) {
            return List.of();
        }
        return List.of(cache.value(slot.uptakes(recipe, segmenter), Uptake[].class, () -> {
            Volume image = image(slot, recipe);
            List<Site> found = sites.computeIfAbsent(image.grid(), this::sites);
            return tally.time(
                    Tally.Stage.MEASUREMENT,
                    () -> found.stream()
                            .map(site -> site.coveredShare() < LEAST_COVERED_SHARE
                                    ? OUTSIDE
                                    : site.measure(image, segmenter))
                            .toArray(Uptake[]::new));
        }));
    }

    private List<Site> sites(Grid image) {
        List<Volume> masks = cache.volumes(
                plan.key().part("lesions"),
                () -> supply.patient().lesions().stream().map(Lesion::fraction).toList());
        return tally.time(
                Tally.Stage.MEASUREMENT,
                () -> masks.stream().map(mask -> new Site(mask, image)).toList());
    }

    private Sample sample(Key key, Supplier<Volume> image) {
        return Sample.of(cache.volumes(key, () -> Sample.layers(image.get(), truth.sampled())));
    }

    private Volume image(Slot slot, Recipe recipe) {
        Key key = slot.image(recipe);
        Volume image = images.get(key);
        if (image == null) {
            boolean cheap = recipe.method() instanceof Method.FromImage method && method.isCheap();
            image = cheap ? compute(slot, recipe) : cache.image(key, () -> compute(slot, recipe));
            images.put(key, image);
        }
        return image;
    }

    private Volume compute(Slot slot, Recipe recipe) {
        if (bench.study().methods().contains(recipe)) {
            tally.compute(Tally.imagesOf(recipe));
        }
        if (recipe.method() instanceof Method.FromScan method) {
            Scan scan = supply.scan(truth, slot);
            return apply(recipe, Tally.Stage.RECONSTRUCTION, () -> method.apply(scan, reconstructor));
        }
        Volume input = image(slot, Objects.requireNonNull(recipe.source()));
        return apply(recipe, Tally.Stage.OTHER_METHODS, () -> ((Method.FromImage) recipe.method()).apply(input));
    }

    private Volume apply(Recipe recipe, Tally.Stage stage, Supplier<Volume> method) {
        try {
            return tally.time(stage, method);
        } catch (InputException e) {
            throw e.in("methods." + recipe.name());
        }
    }
}
