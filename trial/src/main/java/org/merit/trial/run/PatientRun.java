package org.merit.trial.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.Segmenter;
import org.merit.measure.Uptake;
import org.merit.pet.scan.CountSummary;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.PatientOutcome.Reading;
import org.merit.trial.run.PatientOutcome.ScanOutcome;
import org.merit.trial.study.Arm;
import org.merit.trial.study.RegionsTask;
import org.merit.trial.study.Study;

/**
 * The unit of work: one patient and the twin, from the study, its fitted observers and the patient's number alone.
 * Each result is asked of the cache, and a miss pulls in just what it needs: a measurement its image, the image its
 * scan, the scan its patient.
 */
final class PatientRun {
    private final Bench bench;
    private final Fits fits;
    private final Priors priors;
    private final @Nullable SavedImages saved;
    private final Subject subject;
    private final Fidelity fidelity;

    PatientRun(Bench bench, Fits fits, Priors priors, @Nullable SavedImages saved, int number) {
        this.priors = priors;
        this.saved = saved;
        this.bench = bench;
        this.fits = fits;
        this.subject = Subject.patient(bench.study(), number);
        this.fidelity = new Fidelity(bench, subject);
    }

    /** The scans of a patient of whom nothing is known yet. */
    static int mostScans(Study study) {
        Subject any = Subject.patient(study, 1);
        return any.slots().size()
                + (study.tasks().detects() ? any.twin().slots().size() : 0);
    }

    /** The number of scans that have work left. */
    int unfinishedScans() {
        return bench.cache()
                .peek(subject.key(), Truth.class)
                .map(truth -> ownWork(truth).unfinishedScans()
                        + (hasTwin(truth) ? twinWork().unfinishedScans() : 0))
                .orElseGet(() -> mostScans(bench.study()));
    }

    /** Runs the patient, telling {@code advance} of each share of an unfinished scan that is done. */
    Observed run(Supplier<Workers> workers, DoubleConsumer advance) {
        ScanSupply scans = new ScanSupply(bench, subject, workers);
        Truth truth = bench.cache().value(subject.key(), Truth.class, () -> Truth.of(scans.body()));
        ScanSupply absent = hasTwin(truth) ? new ScanSupply(bench, subject.twin(), workers) : scans;
        Observing observing = new Observing(bench, fits, subject, truth, absent::body);
        PatientOutcome outcome = measure(truth, scans, observing, advance);
        if (hasTwin(truth)) {
            new ImageSupply(bench, absent, twinWork()).forEach(advance, (slot, recipe, image) -> {
                observing.read(true, slot, recipe, image);
                save(subject.twin(), slot, recipe, image);
            });
        }
        if (saved != null) {
            Vec3 focusMm = observing.firstPlace().orElse(truth.isocentre());
            boolean atHand = hasTwin(truth) || truth.lesions().isEmpty();
            saved.patient(
                    subject.number(), truth, focusMm, hasTwin(truth), atHand ? absent::body : subject.twin()::body);
        }
        return observing.of(outcome);
    }

    private PatientOutcome measure(Truth truth, ScanSupply scans, Observing observing, DoubleConsumer advance) {
        Measuring measuring = new Measuring(bench, subject, truth, scans::body);
        ImageSupply images = new ImageSupply(bench, scans, ownWork(truth));
        Sample truthSample = measuring.truthSample().orElse(null);
        Map<Slot, ScanOutcome> outcomes = new LinkedHashMap<>();
        Map<Arm, Sample> samples = new HashMap<>();
        Regioning regions = new Regioning(bench, subject, truth, scans::body);
        Estimating estimating = new Estimating(bench, priors, regions, scans::workers);
        Map<Key, RegionOutcome.Reading> inImages = new HashMap<>();
        RegionsTask task = bench.study().tasks().regions();
        if (task != null && subject.number() == 1) {
            regions.check(task);
        }
        images.forEach(advance, (slot, recipe, image) -> {
            ScanOutcome scan = outcomes.computeIfAbsent(slot, unused -> started(slot, images));
            if (!recipe.makesImage()) {
                estimating.ask(slot, recipe, () -> images.scan(slot));
                return;
            }
            if (task != null) {
                inImages.put(Regioning.key(slot, recipe), regions.read(slot, recipe, image));
            }
            for (Segmenter segmenter : bench.study().tasks().segmenters()) {
                scan.uptakes()
                        .put(new Reading(recipe.name(), segmenter), measuring.uptakes(slot, recipe, segmenter, image));
            }
            scan.features().put(recipe.name(), measuring.features(slot, recipe, image));
            scan.nmse().put(recipe.name(), measuring.nmse(slot, recipe, image));
            fidelity.read(slot, recipe, image, measuring::regions);
            measuring.sample(slot, recipe, image).ifPresent(sample -> samples.put(slot.arm(recipe), sample));
            observing.read(false, slot, recipe, image);
            save(subject, slot, recipe, image);
        });
        outcomes.forEach((slot, scan) -> bench.study().methods(slot.dose()).stream()
                .filter(Recipe::makesImage)
                .forEach(recipe -> scan.imageFigures().put(recipe.name(), fidelity.figures(slot, recipe))));
        return new PatientOutcome(
                subject.number(),
                truth,
                subject.slots().stream()
                        .map(slot -> Objects.requireNonNull(outcomes.get(slot)))
                        .toList(),
                truthSample,
                samples,
                task == null && bench.study().estimators().isEmpty()
                        ? RegionOutcome.NONE
                        : regional(regions.known(), estimating, inImages, outcomes));
    }

    /** Gathers the regions' readings, and adds the estimators' lesions to each scan's outcome. */
    private RegionOutcome regional(
            List<RegionOutcome.Known> known,
            Estimating estimating,
            Map<Key, RegionOutcome.Reading> inImages,
            Map<Slot, ScanOutcome> outcomes) {
        Map<Arm, List<RegionOutcome.Reading>> readings = new HashMap<>();
        for (Slot slot : subject.slots()) {
            for (Recipe recipe : bench.study().methods(slot.dose())) {
                RegionOutcome.Reading reading = recipe.makesImage()
                        ? inImages.get(Regioning.key(slot, recipe))
                        : estimating.reading(slot, recipe);
                if (reading == null) {
                    continue;
                }
                readings.computeIfAbsent(slot.arm(recipe), unused -> new ArrayList<>())
                        .add(reading);
                if (!recipe.makesImage()) {
                    Map<Reading, List<Uptake>> uptakes =
                            Objects.requireNonNull(outcomes.get(slot)).uptakes();
                    bench.study()
                            .tasks()
                            .segmenters()
                            .forEach(segmenter -> uptakes.put(
                                    new Reading(recipe.name(), segmenter),
                                    Estimating.uptakes(reading, known, segmenter)));
                }
            }
        }
        return new RegionOutcome(known, readings);
    }

    private void save(Subject whose, Slot slot, Recipe recipe, Supplier<Volume> image) {
        if (saved != null) {
            saved.image(whose, slot, recipe, image);
        }
    }

    private ScanOutcome started(Slot slot, ImageSupply images) {
        CountSummary counts = bench.cache()
                .value(slot.key(), CountSummary.class, () -> images.beds(slot).counts());
        return new ScanOutcome(
                slot.dose(),
                slot.realization(),
                counts,
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>());
    }

    private boolean hasTwin(Truth truth) {
        return bench.study().tasks().detects() && !truth.lesions().isEmpty();
    }

    private Forecast ownWork(Truth truth) {
        return new Forecast(
                subject,
                bench.cache(),
                (slot, recipe) -> !recipe.makesImage()
                        ? Stream.of(Regioning.key(slot, recipe))
                        : Stream.of(
                                        Measuring.keys(subject, truth, slot, recipe),
                                        fidelity.keys(slot, recipe),
                                        sharedKeys(slot, recipe))
                                .flatMap(keys -> keys));
    }

    private Forecast twinWork() {
        return new Forecast(subject.twin(), bench.cache(), this::sharedKeys);
    }

    /** What is taken from the twin's images as well as the patient's. */
    private Stream<Key> sharedKeys(Slot slot, Recipe recipe) {
        return Stream.concat(fits.keys(slot, recipe), saved == null ? Stream.empty() : saved.keys(slot, recipe));
    }
}
