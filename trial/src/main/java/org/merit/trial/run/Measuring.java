package org.merit.trial.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.measure.Segmenter;
import org.merit.measure.Site;
import org.merit.measure.Uptake;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.RadiomicsTask;

/** Holds one patient's images against the truth: lesions' uptakes, image error, and layers for the pictures. */
final class Measuring {
    /** Pictures come from the first patient with a lesion, which must be known without waiting for the others. */
    private static final int SAMPLED_PATIENTS = 8;

    /** A lesion that the image holds less of is not measured. */
    private static final double LEAST_COVERED_SHARE = 0.99;

    private static final Uptake OUTSIDE = new Uptake(Double.NaN, Double.NaN, Double.NaN, Double.NaN, false);

    private final Cache cache;
    private final Tally tally;
    private final Subject subject;
    private final Truth truth;
    private final Supplier<Patient> body;
    private final @Nullable Featuring featuring;
    private final Map<Grid, List<Site>> sites = new HashMap<>();
    private final Map<Grid, Volume> activities = new HashMap<>();
    private final Map<Grid, Regions> regions = new HashMap<>();

    Measuring(Bench bench, Subject subject, Truth truth, Supplier<Patient> body) {
        this.cache = bench.cache();
        this.tally = bench.tally();
        this.subject = subject;
        this.truth = truth;
        this.body = body;
        RadiomicsTask task = subject.study().tasks().radiomics();
        featuring = task == null || truth.lesions().isEmpty()
                ? null
                : new Featuring(bench, subject, task, body, grid -> sites.computeIfAbsent(grid, this::sites));
    }

    /** The keys of what is measured in one image. */
    static Stream<Key> keys(Subject subject, Truth truth, Slot slot, Recipe recipe) {
        List<Key> keys = new ArrayList<>(List.of(slot.error(recipe)));
        if (subject.study().tasks().regions() != null) {
            keys.add(Regioning.key(slot, recipe));
        }
        if (isSampled(subject, truth) && slot.realization() == 1) {
            keys.add(slot.sample(recipe));
        }
        if (!truth.lesions().isEmpty()) {
            subject.study().tasks().segmenters().forEach(segmenter -> keys.add(slot.uptakes(recipe, segmenter)));
            if (subject.study().tasks().radiomics() != null) {
                keys.add(Featuring.key(slot.image(recipe), subject.study().radiomics()));
            }
        }
        return keys.stream();
    }

    Optional<Sample> truthSample() {
        return sample(subject.key().part("sample"), () -> body.get().activity());
    }

    Optional<Sample> sample(Slot slot, Recipe recipe, Supplier<Volume> image) {
        return slot.realization() == 1 ? sample(slot.sample(recipe), image) : Optional.empty();
    }

    double nmse(Slot slot, Recipe recipe, Supplier<Volume> source) {
        return cache.value(slot.error(recipe), Double.class, () -> {
            Volume image = source.get();
            Volume activity = activities.computeIfAbsent(image.grid(), this::activity);
            return tally.time(Tally.Stage.MEASUREMENT, () -> Nmse.of(image, activity));
        });
    }

    List<Uptake> uptakes(Slot slot, Recipe recipe, Segmenter segmenter, Supplier<Volume> source) {
        if (truth.lesions().isEmpty()) {
            return List.of();
        }
        return List.of(cache.value(slot.uptakes(recipe, segmenter), Uptake[].class, () -> {
            Volume image = source.get();
            List<Site> found = sites.computeIfAbsent(image.grid(), this::sites);
            return tally.time(
                    Tally.Stage.MEASUREMENT,
                    () -> found.stream()
                            .map(site -> !isCovered(site) ? OUTSIDE : site.measure(image, segmenter))
                            .toArray(Uptake[]::new));
        }));
    }

    /** None without the task radiomics. */
    List<LesionFeatures> features(Slot slot, Recipe recipe, Supplier<Volume> source) {
        return featuring == null ? List.of() : featuring.of(slot.image(recipe), source);
    }

    Regions regions(Grid image) {
        return regions.computeIfAbsent(image, grid -> {
            Volume activity = activities.computeIfAbsent(grid, this::activity);
            Volume tissues = cache.image(subject.key().with("tissues", grid), () -> {
                Patient patient = body.get();
                return tally.time(Tally.Stage.MEASUREMENT, () -> Regions.tissues(patient, grid));
            });
            List<Site> found = truth.lesions().isEmpty() ? List.of() : sites.computeIfAbsent(grid, this::sites);
            return tally.time(Tally.Stage.MEASUREMENT, () -> new Regions(activity, tissues, truth.lesions(), found));
        });
    }

    static boolean isCovered(Site site) {
        return site.coveredShare() >= LEAST_COVERED_SHARE;
    }

    private static boolean isSampled(Subject subject, Truth truth) {
        return subject.number() == 1
                || (subject.number() <= SAMPLED_PATIENTS && !truth.lesions().isEmpty());
    }

    private Optional<Sample> sample(Key key, Supplier<Volume> image) {
        return isSampled(subject, truth)
                ? Optional.of(Sample.of(cache.volumes(key, () -> Sample.layers(image.get(), truth.sampled()))))
                : Optional.empty();
    }

    private Volume activity(Grid image) {
        return cache.image(subject.key().with("activity", image), () -> {
            Patient patient = body.get();
            return tally.time(Tally.Stage.MEASUREMENT, () -> Nmse.truth(patient, image));
        });
    }

    private List<Site> sites(Grid image) {
        List<Volume> masks = cache.volumes(
                subject.key().part("lesions"),
                () -> body.get().lesions().stream().map(Lesion::fraction).toList());
        return tally.time(
                Tally.Stage.MEASUREMENT,
                () -> masks.stream().map(mask -> new Site(mask, image)).toList());
    }
}
