package org.merit.trial.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.observer.Example;
import org.merit.measure.observer.ObserverSettings;
import org.merit.measure.observer.Training;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.RandomLesions;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.Fits.Use;

/**
 * One training patient. Each image gives its lesions and many places between them, so one scan a dose serves both
 * classes, and no observer can learn to tell them apart by the lesions nearby. Only where the lesions leave no room is
 * the twin scanned for the absent places.
 */
final class TrainingRun {
    /** Absent places for each lesion: many for a covariance, and few where each keeps its voxels just for a mean. */
    private static final int FOR_CHANNELS = 25;

    private static final int FOR_VOXELS = 3;

    private final Bench bench;
    private final Subject subject;
    private final List<ObserverSettings> observers;

    /** Where a training patient's images are read. */
    record Places(List<Example> lesions, List<Vec3> absent, boolean inTwin) {}

    TrainingRun(Bench bench, int number) {
        this.bench = bench;
        this.subject = Subject.trainingPatient(bench.study(), number);
        this.observers = bench.study().tasks().observers();
    }

    /** The number of scans that have work left. */
    int unfinishedScans() {
        boolean twin = bench.cache()
                .peek(subject.key(), Places.class)
                .map(Places::inTwin)
                .orElse(false);
        return work(subject).unfinishedScans() + (twin ? work(subject.twin()).unfinishedScans() : 0);
    }

    Map<Use, Training> run(Supplier<Workers> workers, DoubleConsumer advance) {
        ScanSupply scans = new ScanSupply(bench, subject, workers);
        Places places = bench.cache().value(subject.key(), Places.class, () -> places(scans.body()));
        Map<Use, Training> extracts = new HashMap<>();
        extract(subject, scans, places, extracts, advance);
        if (places.inTwin()) {
            extract(subject.twin(), new ScanSupply(bench, subject.twin(), workers), places, extracts, advance);
        }
        return extracts;
    }

    private Places places(Patient patient) {
        RandomLesions lesions = bench.study().cohort().twinned().randomLesions();
        int count = FOR_CHANNELS * lesions.most();
        Seed seed = subject.seed().derive("absent places");
        List<Example> known = patient.lesions().stream()
                .map(lesion -> new Example(lesion.centre(), true, lesion.suvMean()))
                .toList();
        return bench.tally().time(Tally.Stage.OBSERVERS, () -> {
            List<Vec3> between = lesions.placesIn(patient).free(count, seed);
            return between.size() == count
                    ? new Places(known, between, false)
                    : new Places(known, lesions.placesIn(subject.twin().body()).free(count, seed), true);
        });
    }

    private void extract(
            Subject scanned, ScanSupply scans, Places places, Map<Use, Training> extracts, DoubleConsumer advance) {
        new ImageSupply(bench, scans, work(scanned)).forEach(advance, (slot, recipe, source) -> {
            for (ObserverSettings settings : observers) {
                byte[] bytes = bench.cache().bytes(key(slot, recipe, settings), () -> {
                    Volume image = source.get();
                    List<Example> examples = examples(places, scanned.isTwin(), settings);
                    return bench.tally()
                            .time(
                                    Tally.Stage.OBSERVERS,
                                    () -> Training.of(settings, image, examples).toBytes());
                });
                extracts.merge(
                        new Use(settings, slot.arm(recipe)),
                        Training.fromBytes(bytes),
                        (first, second) -> Training.merge(List.of(first, second)));
            }
        });
    }

    private static List<Example> examples(Places places, boolean twin, ObserverSettings settings) {
        long each = settings.kind().hasChannels() ? FOR_CHANNELS : FOR_VOXELS;
        return Stream.concat(
                        twin ? Stream.<Example>empty() : places.lesions().stream(),
                        places.absent().stream()
                                .limit(
                                        twin == places.inTwin()
                                                ? each * places.lesions().size()
                                                : 0)
                                .map(Example::absent))
                .toList();
    }

    private Forecast work(Subject scanned) {
        return new Forecast(
                scanned,
                bench.cache(),
                (slot, recipe) -> observers.stream().map(settings -> key(slot, recipe, settings)));
    }

    private static Key key(Slot slot, Recipe recipe, ObserverSettings settings) {
        return slot.image(recipe).with("training", settings.asMap());
    }
}
