package org.merit.trial.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.observer.Mark;
import org.merit.measure.observer.Observer;
import org.merit.pet.phantom.LesionPlaces;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Place;
import org.merit.pet.phantom.TwinnedPopulation;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.Observed.Version;
import org.merit.trial.run.Observed.View;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;

/**
 * Shows one patient's images, and the twin's, to the observers. Both get the same places and the same search region,
 * which comes from the body without lesions, and an observer is told nothing else.
 */
final class Observing {
    private final Bench bench;
    private final Fits fits;
    private final Subject subject;
    private final Supplier<Patient> withoutLesions;
    private final List<Place> places;
    private final Map<Grid, Volume> regions = new HashMap<>();
    private final Map<View, List<Mark>> marks = new HashMap<>();

    Observing(Bench bench, Fits fits, Subject subject, Truth truth, Supplier<Patient> withoutLesions) {
        this.bench = bench;
        this.fits = fits;
        this.subject = subject;
        this.withoutLesions = withoutLesions;
        this.places = truth.lesions().isEmpty() && !fits.tasks().isEmpty()
                ? drawnPlaces()
                : truth.lesions().stream()
                        .map(lesion -> new Place(lesion.centre(), lesion.diameterMm()))
                        .toList();
    }

    void read(boolean twin, Slot slot, Recipe recipe, Supplier<Volume> image) {
        Arm arm = slot.arm(recipe);
        for (DetectionTask task : fits.tasks()) {
            // Internal noise is drawn from the scan's seed, so a method's name has no part in a result.
            Mark[] said = bench.cache()
                    .value(
                            fits.key(task, slot, recipe),
                            Mark[].class,
                            () -> read(task, arm, image.get(), slot.seed().derive("observer")));
            marks.put(new View(task.name(), arm, new Version(twin, slot.realization())), List.of(said));
        }
    }

    /** The first lesion's place; for a patient without any, a place drawn in the same way, if lesions are drawn. */
    Optional<Vec3> firstPlace() {
        boolean drawn = bench.study().cohort().population() instanceof TwinnedPopulation twinned
                && twinned.randomLesions().most() > 0;
        return (places.isEmpty() && drawn ? drawnPlaces() : places)
                .stream().findFirst().map(Place::centre);
    }

    /** The finished patient, with all that was said. */
    Observed of(PatientOutcome patient) {
        return new Observed(patient, places, marks);
    }

    private Mark[] read(DetectionTask task, Arm arm, Volume image, Seed seed) {
        Observer observer = fits.observer(task, arm);
        Supplier<List<Mark>> reading;
        if (task instanceof DetectionTask.Localize) {
            Volume region = regions.computeIfAbsent(image.grid(), this::region);
            reading = () -> observer.search(image, region, seed);
        } else {
            reading = () -> IntStream.range(0, places.size())
                    .mapToObj(n -> observer.read(image, places.get(n).centre(), seed.derive("place", n)))
                    .toList();
        }
        try {
            return bench.tally().time(Tally.Stage.OBSERVERS, reading).toArray(Mark[]::new);
        } catch (InputException e) {
            throw e.in("tasks." + task.name() + ", " + arm.label());
        }
    }

    private List<Place> drawnPlaces() {
        return List.of(bench.cache()
                .value(
                        subject.key().part("places"),
                        Place[].class,
                        () -> lesionPlaces()
                                .ofOneOrMore(subject.seed().derive("absent places"))
                                .toArray(Place[]::new)));
    }

    private Volume region(Grid image) {
        return bench.cache().image(subject.key().with("search region", image), () -> {
            LesionPlaces room = lesionPlaces();
            return bench.tally().time(Tally.Stage.OBSERVERS, () -> room.region(image));
        });
    }

    private LesionPlaces lesionPlaces() {
        return bench.study().cohort().twinned().randomLesions().placesIn(withoutLesions.get());
    }
}
