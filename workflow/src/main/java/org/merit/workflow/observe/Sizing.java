package org.merit.workflow.observe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.io.study.ImageRow;
import org.merit.measure.observer.SignalSizes;
import org.merit.measure.observer.Training;

/** Chooses one signal diameter for all methods: that at which their training cases show the signal best. */
record Sizing(Trainer trainer) {
    /** Of each method and class. */
    private static final int MOST_CASES = 500;

    /** The evidence by which another size must beat the default, about twice what chance moves it by. */
    private static final double LEAD = 6;

    double diameterMm(List<Sample> training, Progress progress) {
        double usual = trainer.settings().observer().signalDiameterMm();
        // Where the classes lie at different places, a wider region could tell them apart by their surroundings.
        double most = !trainer.signals().isEmpty() || places(training, true).equals(places(training, false))
                ? Double.POSITIVE_INFINITY
                : usual;
        Map<List<?>, Integer> counts = new HashMap<>();
        List<Sample> some = new ArrayList<>();
        for (Sample sample : training) {
            if (counts.merge(List.of(sample.method(), sample.present()), 1, Integer::sum) <= MOST_CASES) {
                some.add(sample);
            }
        }
        Map<Double, Map<String, List<Pass.Done<Training>>>> bySize = new TreeMap<>();
        for (Pass.Done<Map<Double, Training>> done :
                trainer.pass().over(some, "Signal size", progress, (sample, scene) -> extracts(sample, scene, most))) {
            done.value()
                    .forEach((size, extract) -> bySize.computeIfAbsent(size, key -> new TreeMap<>())
                            .computeIfAbsent(done.sample().method(), key -> new ArrayList<>())
                            .add(new Pass.Done<>(done.sample(), done.sight(), extract)));
        }
        double best = usual;
        double greatest = 0;
        for (Map.Entry<Double, Map<String, List<Pass.Done<Training>>>> size : bySize.entrySet()) {
            double evidence = size.getValue().values().stream()
                            .mapToDouble(this::evidence)
                            .sum()
                    + (size.getKey() == usual ? LEAD : 0);
            if (evidence > greatest) {
                greatest = evidence;
                best = size.getKey();
            }
        }
        return best;
    }

    private Map<Double, Training> extracts(Sample sample, Scene scene, double mostMm) {
        Map<Double, Training> extracts = new TreeMap<>();
        for (double size : SignalSizes.candidatesMm(trainer.settings().observer(), scene.volume(sample))) {
            if (size <= mostMm) {
                try {
                    extracts.put(
                            size,
                            trainer.extract(SignalSizes.probe(trainer.settings().observer(), size), sample, scene));
                } catch (InputException e) {
                    // A wider region would meet the same NaN. Training names the case if the chosen one does.
                    break;
                }
            }
        }
        return extracts;
    }

    /** None for a size that cannot be trained. If no size can, training says why. */
    private double evidence(List<Pass.Done<Training>> extracts) {
        try {
            return SignalSizes.evidence(Training.merge(
                    trainer.mostAlike(extracts).stream().map(Pass.Done::value).toList()));
        } catch (InputException e) {
            return 0;
        }
    }

    private static Set<ImageRow.Place> places(List<Sample> samples, boolean present) {
        return samples.stream()
                .filter(sample -> sample.present() == present)
                .map(sample -> sample.first().place())
                .collect(Collectors.toSet());
    }
}
