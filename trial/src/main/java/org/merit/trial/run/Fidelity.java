package org.merit.trial.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;

/**
 * Gives each of one patient's images its {@link ImageFigure}s. An image at the reference's dose is held against the
 * reference's image of the same scan, and any other against that of the first realisation. One that comes before its
 * reference waits for it, as its values in the body. Nothing is held against an estimator, which has no image.
 */
final class Fidelity {
    private final Bench bench;
    private final Subject subject;
    private final Arm reference;
    private final Recipe referenceMethod;
    private final Map<Slot, Regions.Values> references = new HashMap<>();
    private final Map<Integer, Slot> bases = new HashMap<>();
    private final List<Slot> slots;
    private final Map<Key, double[]> known = new HashMap<>();
    private final List<Waiting> waiting = new ArrayList<>();

    private record Waiting(Key key, Slot base, Regions.Values image, Regions.Values truth) {}

    Fidelity(Bench bench, Subject subject) {
        this.bench = bench;
        this.subject = subject;
        this.slots = subject.slots();
        this.reference = bench.study().compare().reference();
        this.referenceMethod = bench.study().method(reference);
    }

    /** The keys of the figures that need an image: its own, and for a reference those of all that are held against it. */
    Stream<Key> keys(Slot slot, Recipe recipe) {
        return !slot.arm(recipe).equals(reference)
                ? Stream.of(key(slot, recipe))
                : slots.stream()
                        .filter(other -> baseRealization(other) == slot.realization())
                        .flatMap(other -> bench.study().methods(other.dose()).stream()
                                .filter(Recipe::makesImage)
                                .map(method -> key(other, method)));
    }

    void read(Slot slot, Recipe recipe, Supplier<Volume> source, Function<Grid, Regions> regionsOn) {
        if (keys(slot, recipe).filter(this::isMissing).toList().isEmpty()) {
            return;
        }
        Volume image = source.get();
        Regions regions = regionsOn.apply(image.grid());
        Regions.Values values = bench.tally().time(Tally.Stage.MEASUREMENT, () -> regions.of(image));
        if (slot.arm(recipe).equals(reference)) {
            references.keySet().removeIf(earlier -> earlier.realization() > 1);
            references.put(slot, values);
        }
        waiting.add(new Waiting(key(slot, recipe), base(slot), values, regions.truth()));
        waiting.stream().filter(this::isReady).forEach(this::finish);
        waiting.removeIf(this::isReady);
    }

    /** In the order of {@link ImageFigure#ALL}, once every image has been read. */
    List<Double> figures(Slot slot, Recipe recipe) {
        return Arrays.stream(Objects.requireNonNull(known.get(key(slot, recipe))))
                .boxed()
                .toList();
    }

    private boolean isReady(Waiting one) {
        return references.containsKey(one.base()) || !referenceMethod.makesImage();
    }

    private boolean isMissing(Key key) {
        if (!known.containsKey(key)) {
            bench.cache().peek(key, double[].class).ifPresent(figures -> known.put(key, figures));
        }
        return !known.containsKey(key);
    }

    private void finish(Waiting one) {
        Regions.Values base = references.get(one.base());
        Supplier<double[]> figures = () -> ImageFigure.ALL.stream()
                .mapToDouble(figure -> !figure.againstReference()
                        ? one.image().figure(figure, one.truth())
                        : base == null ? Double.NaN : one.image().figure(figure, base))
                .toArray();
        known.put(
                one.key(),
                bench.cache()
                        .value(one.key(), double[].class, () -> bench.tally().time(Tally.Stage.MEASUREMENT, figures)));
    }

    private Key key(Slot slot, Recipe recipe) {
        return slot.image(recipe).with("against", base(slot).image(referenceMethod));
    }

    private Slot base(Slot slot) {
        return bases.computeIfAbsent(baseRealization(slot), n -> subject.slot(reference.dose(), n));
    }

    private int baseRealization(Slot slot) {
        return slot.dose().equals(reference.dose()) ? slot.realization() : 1;
    }
}
