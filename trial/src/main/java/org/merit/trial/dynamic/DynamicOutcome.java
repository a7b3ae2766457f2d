package org.merit.trial.dynamic;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.beds.BedSimulator;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Exposure;
import org.merit.pet.simulation.Dose;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.run.FrameSupply;
import org.merit.trial.run.Tally;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Protocol;
import org.merit.trial.study.Study;

/** What scanning a dynamic study gives: each frame's exposures, and the patients in order. */
public record DynamicOutcome(List<FrameSupply.Frame> frames, List<PatientCurves> patients) {
    /** Scans the patients, or what the cache lacks of them, and gives their series to {@code saved} if there is one. */
    public static DynamicOutcome run(
            DynamicStudy dynamic,
            Cache cache,
            Tally tally,
            @Nullable SavedSeries saved,
            Workers workers,
            Progress progress) {
        Study study = dynamic.study();
        Protocol protocol = study.protocol();
        BedSimulator simulator = new BedSimulator(protocol.simulator(), protocol.scanner(), protocol.beds());
        progress.update("setting the doses", 0);
        Patient reference = study.cohort().population().reference();
        DynamicBody median = new DynamicBody(reference, reference, dynamic.tracer(), Draws.MEDIAN, dynamic.frames());
        List<FrameSupply.Frame> frames = IntStream.range(0, dynamic.frames().count())
                .mapToObj(n ->
                        tally.time(Tally.Stage.SIMULATION, () -> frame(dynamic, n, median, simulator, cache, workers)))
                .toList();
        IntFunction<FrameSupply> supply = number -> new FrameSupply(study, simulator, cache, tally, number);
        IntFunction<SeriesRun> run =
                number -> new SeriesRun(dynamic, frames, supply.apply(number), cache, tally, saved, number);
        DoseLevel highest = protocol.doses().get(protocol.doses().size() - 1);
        return new DynamicOutcome(
                frames,
                supply.apply(1)
                        .sideBySide(
                                Collections.max(
                                        frames, Comparator.comparingDouble(frame -> trueCounts(frame, highest))),
                                workers.map(
                                        study.cohort().patients(),
                                        i -> run.apply(i + 1).unfinishedScans()),
                                workers,
                                progress,
                                (number, own, advance) -> run.apply(number).run(own, advance)));
    }

    private static FrameSupply.Frame frame(
            DynamicStudy dynamic, int n, DynamicBody median, BedSimulator simulator, Cache cache, Workers workers) {
        Study study = dynamic.study();
        Frames.Frame frame = dynamic.frames().get(n);
        String name = frame.startMin() + " to " + frame.endMin() + " min";
        Key base = study.protocol()
                .key(study.cohort().key())
                .with("tracer", dynamic.tracerKey())
                .with("frame", name);
        Map<DoseLevel, Exposure> exposures = new HashMap<>();
        for (DoseLevel dose : study.protocol().doses()) {
            Dose.Activity whole = (Dose.Activity) dose.dose();
            Dose own =
                    new Dose.Activity(whole.activityMBq(), Framing.seconds(frame), frame.startMin(), whole.isotope());
            try {
                exposures.put(
                        dose,
                        cache.value(
                                base.with("activity_mbq", whole.activityMBq()),
                                Exposure.class,
                                () -> simulator.expose(own, median.during(n), workers)));
            } catch (InputException e) {
                throw e.in(study.inputs().get(0).path() + ", frame " + (n + 1));
            }
        }
        return new FrameSupply.Frame(name, dynamic.tracerKey(), exposures);
    }

    /** The reference patient's true counts in one frame. */
    public static double trueCounts(FrameSupply.Frame frame, DoseLevel dose) {
        return Objects.requireNonNull(frame.exposures().get(dose)).referenceTrueCounts();
    }

    /** The reference patient's true counts in all the frames. */
    public double trueCounts(DoseLevel dose) {
        return Math.rint(
                frames.stream().mapToDouble(frame -> trueCounts(frame, dose)).sum());
    }
}
