package org.merit.trial.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.merit.measure.observer.Observer;
import org.merit.measure.observer.ObserverSettings;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;

/** The study's fitted observers: one for each arm and each of its tasks' observer settings. */
record Fits(List<DetectionTask> tasks, Map<Use, Observer> observers) {
    /** One observer on one arm's images. Tasks with equal settings share it. */
    record Use(ObserverSettings settings, Arm arm) {}

    Observer observer(DetectionTask task, Arm arm) {
        return Objects.requireNonNull(observers.get(new Use(task.observerSettings(), arm)));
    }

    /** The key of what a task's observer says of one image. */
    Key key(DetectionTask task, Slot slot, Recipe recipe) {
        return slot.image(recipe)
                .with(
                        task instanceof DetectionTask.Localize ? "search" : "places",
                        observer(task, slot.arm(recipe)).hash());
    }

    Stream<Key> keys(Slot slot, Recipe recipe) {
        return tasks.stream().map(task -> key(task, slot, recipe));
    }

    /** What the fits say of their own training, each thing once. */
    List<String> warnings() {
        return observers.values().stream()
                .flatMap(observer -> observer.fit().warnings().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
