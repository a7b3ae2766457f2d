package org.merit.trial.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.pet.beds.BedSimulator;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Population;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Cohort;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Study;

/**
 * Goes through the images of one patient's time frames. Each frame is scanned as a study of its own would be, with its
 * own body, exposures and noise. The frames share one reconstructor, and so their attenuation and sensitivity.
 */
public final class FrameSupply {
    private final Bench bench;
    private final int number;
    private @Nullable ScanReconstructor reconstructor;

    /**
     * One time frame.
     *
     * @param name its times, which tell its noise from that of the others
     * @param tracer with the name, all that decides its activity, bar the patient
     */
    public record Frame(String name, Key tracer, Map<DoseLevel, Exposure> exposures) {}

    /** One image of a frame. */
    public record Shot(Arm arm, int realization, Key key) {}

    /** The counts in one scan of a frame. */
    public record Counted(DoseLevel dose, int realization, CountSummary counts) {}

    /** What is taken from each image of a frame. */
    public interface Reader {
        /** The cache's keys of all that it takes. */
        Stream<Key> keys(Shot shot);

        /** The image is made only if it is asked for. */
        void read(Shot shot, Supplier<Volume> image);
    }

    /** @param number the patient's, from 1 */
    public FrameSupply(Study study, BedSimulator simulator, Cache cache, Tally tally, int number) {
        this.bench = new Bench(study, simulator, Map.of(), cache, tally, Models.NONE);
        this.number = number;
    }

    /** The seed of the patient, who is the same as in a plain trial. */
    public Seed seed() {
        return Subject.patient(bench.study(), number).seed();
    }

    /** The key of the patient. */
    public Key key() {
        return Subject.patient(bench.study(), number).key();
    }

    /** The key of the same arm's and realisation's image in another frame. */
    public Key key(Frame frame, Shot shot) {
        Recipe recipe = bench.study().methods().stream()
                .filter(method -> method.name().equals(shot.arm().method()))
                .findFirst()
                .orElseThrow();
        return subject(frame, this::unscanned)
                .slot(shot.arm().dose(), shot.realization())
                .image(recipe);
    }

    /** Runs the study's patients side by side, with room for the scans of the frame that has the most counts. */
    public <T> List<T> sideBySide(
            Frame fullest, List<Integer> scansLeft, Workers workers, Progress progress, SideBySide.Job<T> job) {
        return new Lanes(bench(bench.study(), fullest), workers, progress).map("patient", scansLeft, job);
    }

    /** The number of a frame's scans that have work left. */
    public int unfinishedScans(Frame frame, Reader reader) {
        return forecast(subject(frame, this::unscanned), reader).unfinishedScans();
    }

    /** Shows the reader every image of a frame, telling {@code advance} of each share of an unfinished scan that is done. */
    public List<Counted> read(
            Frame frame, Supplier<Patient> body, Reader reader, Supplier<Workers> workers, DoubleConsumer advance) {
        Subject subject = subject(frame, body);
        Bench own = bench(subject.study(), frame);
        Forecast forecast = forecast(subject, reader);
        if (reconstructor == null) {
            reconstructor = new ScanReconstructor(workers.get());
        }
        ImageSupply images = new ImageSupply(
                own, new ScanSupply(own, subject, workers), forecast, forecast::needsScan, reconstructor);
        Map<Slot, Counted> counted = new HashMap<>();
        images.forEach(advance, (slot, recipe, image) -> {
            counted.computeIfAbsent(
                    slot,
                    unused -> new Counted(
                            slot.dose(),
                            slot.realization(),
                            own.cache()
                                    .value(
                                            slot.key(),
                                            CountSummary.class,
                                            () -> images.beds(slot).counts())));
            reader.read(shot(slot, recipe), image);
        });
        return subject.slots().stream()
                .map(slot -> Objects.requireNonNull(counted.get(slot)))
                .toList();
    }

    private Bench bench(Study study, Frame frame) {
        return new Bench(study, bench.simulator(), frame.exposures(), bench.cache(), bench.tally(), Models.NONE);
    }

    private Forecast forecast(Subject subject, Reader reader) {
        return new Forecast(subject, bench.cache(), (slot, recipe) -> reader.keys(shot(slot, recipe)));
    }

    private static Shot shot(Slot slot, Recipe recipe) {
        return new Shot(slot.arm(recipe), slot.realization(), slot.image(recipe));
    }

    private Patient unscanned() {
        throw new IllegalStateException("A key needs no body");
    }

    private Subject subject(Frame frame, Supplier<Patient> body) {
        Study study = bench.study();
        Cohort cohort = study.cohort();
        Population population = new Population() {
            @Override
            public Patient patient(Seed seed) {
                return body.get();
            }

            @Override
            public Patient reference() {
                return cohort.population().reference();
            }
        };
        return Subject.patient(
                new Study(
                        study.name(),
                        study.seed(),
                        new Cohort(
                                population,
                                cohort.patients(),
                                0,
                                cohort.description(),
                                cohort.sharedAnatomy(),
                                cohort.settings(),
                                cohort.key().with("tracer", frame.tracer()),
                                null),
                        study.protocol().withNoise(frame.name()),
                        study.methods(),
                        study.methodDoses(),
                        study.unsaved(),
                        study.sweeps(),
                        study.tasks(),
                        study.compare(),
                        study.inputs(),
                        study.warnings()),
                number);
    }
}
