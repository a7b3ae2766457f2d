package org.merit.trial.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.measure.observer.Observer;
import org.merit.measure.observer.ObserverSettings;
import org.merit.measure.observer.Training;
import org.merit.trial.run.Fits.Use;
import org.merit.trial.study.Arm;

/** Fits each arm's observers on that arm's own images of the training patients. */
final class Trainer {
    private final Bench bench;
    private final List<Integer> scansLeft;

    Trainer(Bench bench, Workers workers) {
        this.bench = bench;
        this.scansLeft =
                workers.map(bench.study().cohort().training(), i -> new TrainingRun(bench, i + 1).unfinishedScans());
    }

    /** The number of scans that have work left. */
    int unfinishedScans() {
        return scansLeft.stream().mapToInt(Integer::intValue).sum();
    }

    Fits run(Lanes lanes) {
        List<Map<Use, Training>> extracts = lanes.map(
                "training patient",
                scansLeft,
                (number, workers, advance) -> new TrainingRun(lanes.bench(), number).run(workers, advance));
        Map<Use, Observer> observers = new HashMap<>();
        for (ObserverSettings settings : bench.study().tasks().observers()) {
            for (Arm arm : bench.study().arms()) {
                Use use = new Use(settings, arm);
                List<Training> parts = extracts.stream()
                        .map(one -> Objects.requireNonNull(one.get(use)))
                        .toList();
                observers.put(use, fit(use, parts));
            }
        }
        return new Fits(bench.study().tasks().detections(), observers);
    }

    private Observer fit(Use use, List<Training> parts) {
        try {
            return bench.tally().time(Tally.Stage.OBSERVERS, () -> Observer.fit(use.settings(), Training.merge(parts)));
        } catch (InputException e) {
            throw e.in("training the " + use.settings().kind().label() + " observer for "
                    + use.arm().label());
        }
    }
}
