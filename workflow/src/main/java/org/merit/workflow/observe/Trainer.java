package org.merit.workflow.observe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.observer.Example;
import org.merit.measure.observer.Observer;
import org.merit.measure.observer.ObserverSettings;
import org.merit.measure.observer.Training;
import org.merit.stats.study.Ids;

/** Trains each method's observer on that method's training images. */
record Trainer(ObserveSettings settings, Map<String, Signal> signals, Pass pass) {
    /** How many places of a signal-absent image teach a search what the background is like. */
    private static final int ABSENT_PLACES = 32;

    /** An observer, and the cases that it was trained on. */
    record Trained(Observer observer, List<Sample> samples) {}

    Map<String, Trained> train(List<Sample> samples, List<String> methods, Progress progress) {
        List<Pass.Done<Training>> extracts = pass.over(
                samples, "Training images", progress, (sample, scene) -> extract(settings.observer(), sample, scene));
        Map<String, Trained> trained = new LinkedHashMap<>();
        for (String method : methods) {
            List<Pass.Done<Training>> own = mostAlike(extracts.stream()
                    .filter(done -> done.sample().method().equals(method))
                    .toList());
            List<Sample> used = own.stream().map(Pass.Done::sample).toList();
            try {
                Split.requireClasses(used, List.of(method), "training", signals.isEmpty());
                Training all = Training.merge(own.stream().map(Pass.Done::value).toList());
                trained.put(method, new Trained(Observer.fit(settings.observer(), all), used));
            } catch (InputException e) {
                throw pass.explain("training the observer of method " + Ids.quote(method) + ": " + e.getMessage(), e);
            }
        }
        return trained;
    }

    Training extract(ObserverSettings observer, Sample sample, Scene scene) {
        Volume image = scene.volume(sample);
        List<Vec3> places = settings.searches() && !sample.present() ? spread(sample, scene) : scene.placesMm(sample);
        List<Example> examples = IntStream.range(0, places.size())
                .mapToObj(i -> sample.present()
                        ? new Example(places.get(i), true, sample.rows().get(i).trueValue())
                        : Example.absent(places.get(i)))
                .toList();
        List<Training> parts = new ArrayList<>(List.of(Training.of(observer, image, examples)));
        Signal signal = signals.get(sample.method());
        if (signal != null) {
            Volume copy = new Volume(image.grid(), image.unit(), image.values().clone());
            for (Vec3 place : places) {
                Volume added = signal.at(image, place);
                overlay(copy, image, added, 1);
                parts.add(Training.of(observer, copy, List.of(Example.present(place))));
                overlay(copy, image, added, 0);
            }
        }
        return Training.merge(parts);
    }

    /** With the signal added to the very regions that lack it, the difference of the means is that signal exactly. */
    private static void overlay(Volume copy, Volume image, Volume signal, int times) {
        for (int v = 0; v < signal.values().length; v++) {
            Vec3 index = image.grid().indexOf(Scene.position(signal.grid(), v));
            int at = image.grid()
                    .index((int) Math.round(index.x()), (int) Math.round(index.y()), (int) Math.round(index.z()));
            copy.values()[at] = image.values()[at] + times * signal.values()[v];
        }
    }

    private List<Vec3> spread(Sample sample, Scene scene) {
        Volume mask = scene.searchMask(sample, settings.searchMm());
        float[] inside = mask.values();
        int[] voxels =
                IntStream.range(0, inside.length).filter(v -> inside[v] != 0).toArray();
        int count = Math.min(ABSENT_PLACES, voxels.length);
        UniformRandomProvider random =
                settings.seed().derive("places").derive(sample.id()).random();
        return IntStream.range(0, count)
                .mapToObj(i ->
                        Scene.position(mask.grid(), voxels[(int) ((i + random.nextDouble()) * voxels.length / count)]))
                .toList();
    }

    /** The largest group of extracts with one voxel size, region and unit. The cases of the others are left out. */
    List<Pass.Done<Training>> mostAlike(List<Pass.Done<Training>> extracts) {
        List<List<Pass.Done<Training>>> groups = new ArrayList<>();
        for (Pass.Done<Training> one : extracts) {
            groups.stream()
                    .filter(group -> mismatch(group.get(0), one).isEmpty())
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(one), () -> groups.add(new ArrayList<>(List.of(one))));
        }
        List<Pass.Done<Training>> most =
                groups.stream().max(Comparator.comparingInt(List::size)).orElse(List.of());
        extracts.forEach(one -> mismatch(most.get(0), one)
                .ifPresent(why -> pass.fail(one.sample().failure(why))));
        return extracts.stream()
                .filter(one -> mismatch(most.get(0), one).isEmpty())
                .toList();
    }

    private static Optional<String> mismatch(Pass.Done<Training> usual, Pass.Done<Training> one) {
        try {
            Training.merge(List.of(usual.value(), one.value()));
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
