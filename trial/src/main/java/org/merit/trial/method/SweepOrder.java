package org.merit.trial.method;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.ScanReconstructor;

/** The order in which to make one scan's images, so that methods share the work that they have in common. */
public final class SweepOrder {
    private SweepOrder() {}

    /**
     * Reconstructions that lie along one run come together, by rising iterations, and runs that share sensitivity
     * images come together too. Each is followed at once by everything that is made from it, so that only the images
     * on the way to the current one need be held.
     */
    public static List<Recipe> of(List<Recipe> methods) {
        Map<Object, Integer> firstSeen = new HashMap<>();
        Map<Recipe, int[]> ranks = new HashMap<>();
        for (Recipe recipe : methods) {
            ranks.put(
                    recipe,
                    rank(recipe, part -> firstSeen.computeIfAbsent(part, unused -> firstSeen.size()))
                            .toArray());
        }
        return methods.stream()
                .sorted((a, b) -> Arrays.compare(ranks.get(a), ranks.get(b)))
                .toList();
    }

    private static IntStream rank(Recipe recipe, ToIntFunction<Object> number) {
        Recipe source = recipe.source();
        IntStream before = IntStream.empty();
        if (source != null) {
            before = rank(source, number);
        } else if (recipe.method() instanceof Osem osem) {
            Reconstruction settings = osem.reconstruction();
            before = IntStream.of(
                    number.applyAsInt(settings.model()), number.applyAsInt(settings.start()), settings.iterations());
        }
        return IntStream.concat(
                before, IntStream.of(number.applyAsInt(recipe.method().settings())));
    }

    /** The memory that a patient's reconstructor takes for a sweep over its system model. */
    public static long extraBytes(List<Recipe> methods) {
        return ScanReconstructor.extraBytes(methods.stream()
                .map(SweepOrder::root)
                .flatMap(method -> method instanceof Osem osem ? Stream.of(osem.reconstruction()) : Stream.empty())
                .toList());
    }

    private static Method root(Recipe recipe) {
        Recipe source = recipe.source();
        return source == null ? recipe.method() : root(source);
    }
}
