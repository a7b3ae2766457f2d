package org.merit.reader.demo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Answer.Mark;
import org.merit.reader.design.Item;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;

/**
 * What a scripted reader makes of one screen, from its truth and never from its voxels. Each place gets a suspicion:
 * a unit normal, plus d' if it holds a lesion. Half of the variance belongs to the case, whoever reads it under
 * whichever method, and half to this reading.
 *
 * @param shared the seed of the case
 * @param own the seed of this reader's reading of it under this method
 */
record Impression(Task task, Item item, double separation, Seed shared, Seed own) {
    /** Suspicions between these two fill the scale evenly. */
    private static final double LOWEST = -1.5;

    private static final double HIGHEST = 3.5;
    /** In FROC, a place is marked if it is more suspicious than this. */
    private static final double MARKED_ABOVE = 0.5;
    /** The places without a lesion that a FROC reader considers. Other readers consider one. */
    private static final int FALSE_PLACES = 2;

    private static final double MEASUREMENT_CV = 0.15;
    private static final int TRIES = 20;

    private record Place(Vec3 positionMm, double suspicion, double value) {}

    /**
     * The answer. Its reading time is zero, as nobody looked.
     *
     * @param order for each place on the screen, an index into the item's images
     * @param grid of the first image, in the display frame
     */
    Answer answer(List<Integer> order, Supplier<Grid> grid) {
        return switch (task.kind()) {
            case AFC -> choice(order);
            case ROC -> rated(grid);
            case LROC -> marked(places(grid.get(), 1).max(Comparator.comparingDouble(Place::suspicion)).stream());
            case FROC -> marked(places(grid.get(), FALSE_PLACES).filter(place -> place.suspicion() > MARKED_ABOVE));
        };
    }

    /** Confidence grows with the lead over the next best image. */
    private Answer choice(List<Integer> order) {
        double[] suspicions = order.stream()
                .mapToDouble(image -> suspicion("image " + image, image == 0))
                .toArray();
        int[] ranked = IntStream.range(0, suspicions.length)
                .boxed()
                .sorted(Comparator.comparingDouble(place -> -suspicions[place]))
                .mapToInt(Integer::intValue)
                .toArray();
        double lead = suspicions[ranked[0]] - suspicions[ranked[1]];
        return new Answer(ranked[0], rating(LOWEST + 1.5 * lead), List.of(), null, "", 0);
    }

    private Answer rated(Supplier<Grid> grid) {
        double suspicion = suspicion("case", item.diseased());
        Answer.Box box = null;
        if (task.box() && suspicion > MARKED_ABOVE) {
            Grid image = grid.get();
            Vec3 centre = places(image, 1)
                    .max(Comparator.comparingDouble(Place::suspicion))
                    .orElseThrow()
                    .positionMm();
            Vec3 half = new Vec3(1, 1, 1).times(task.acceptanceRadiusMm());
            box = new Answer.Box(within(image, centre.minus(half)), within(image, centre.plus(half)));
        }
        return new Answer(null, rating(suspicion), List.of(), box, "", 0);
    }

    private Answer marked(Stream<Place> places) {
        List<Mark> marks = places.sorted(Comparator.comparingDouble(place -> -place.suspicion()))
                .map(place -> new Mark(
                        place.positionMm(),
                        rating(place.suspicion()),
                        task.measurement() == null ? null : place.value()))
                .toList();
        return new Answer(null, null, marks, null, "", 0);
    }

    private Stream<Place> places(Grid grid, int falsePlaces) {
        List<Place> places = new ArrayList<>();
        for (Lesion lesion : item.lesions()) {
            String name = "lesion " + lesion.id();
            // At most 0.87 of the radius off, in a corner of this cube.
            Vec3 slip = uniform(own.derive("slip " + name).random()).times(task.acceptanceRadiusMm());
            double value = Objects.requireNonNullElse(lesion.trueValue(), 1.0)
                    * Math.exp(MEASUREMENT_CV * normal(own.derive("value " + name)));
            places.add(new Place(within(grid, centre(lesion).plus(slip)), suspicion(name, true), value));
        }
        for (int n = 0; n < falsePlaces; n++) {
            String name = "place " + n;
            places.add(new Place(clearPlace(grid, shared.derive("where " + name).random()), suspicion(name, false), 1));
        }
        return places.stream();
    }

    /** Somewhere in the middle half of the image, and away from the lesions if there is room. */
    private Vec3 clearPlace(Grid grid, UniformRandomProvider random) {
        List<Vec3> tries = Stream.generate(() -> uniform(random))
                .limit(TRIES)
                .map(u -> grid.position(
                        (grid.nx() - 1) * (1 + u.x()) / 2,
                        (grid.ny() - 1) * (1 + u.y()) / 2,
                        (grid.nz() - 1) * (1 + u.z()) / 2))
                .toList();
        return tries.stream()
                .filter(place -> item.lesions().stream()
                        .allMatch(lesion -> centre(lesion).minus(place).length() > task.acceptanceRadiusMm()))
                .findFirst()
                .orElse(tries.get(0));
    }

    private Vec3 centre(Lesion lesion) {
        return item.images().get(0).toDisplay(lesion.centreMm());
    }

    private double suspicion(String place, boolean lesion) {
        return (lesion ? separation : 0) + (normal(shared.derive(place)) + normal(own.derive(place))) / Math.sqrt(2);
    }

    private int rating(double suspicion) {
        Scale scale = task.scale();
        int steps = scale.highest() - scale.lowest() + 1;
        return scale.lowest() + (int) clamp(steps * (suspicion - LOWEST) / (HIGHEST - LOWEST), steps - 1);
    }

    private static Vec3 within(Grid grid, Vec3 positionMm) {
        Vec3 index = grid.indexOf(positionMm);
        return grid.position(
                clamp(index.x(), grid.nx() - 1), clamp(index.y(), grid.ny() - 1), clamp(index.z(), grid.nz() - 1));
    }

    private static double clamp(double value, int most) {
        return Math.max(0, Math.min(most, value));
    }

    /** In a unit cube about zero. */
    private static Vec3 uniform(UniformRandomProvider random) {
        return new Vec3(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5);
    }

    private static double normal(Seed seed) {
        return ZigguratSampler.NormalizedGaussian.of(seed.random()).sample();
    }
}
