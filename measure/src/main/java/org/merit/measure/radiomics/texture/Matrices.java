package org.merit.measure.radiomics.texture;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.measure.radiomics.feature.Family;

/** The matrices of one region, within slices or in the volume. What families share is worked out once, when first needed. */
final class Matrices {
    private final LevelBox box;
    private final LevelBox wide;
    private final boolean[] shape;
    private final boolean inSlice;
    private final TextureOptions options;
    private @Nullable Neighbours adjacent;
    private @Nullable Neighbours neighbours;
    private @Nullable Zones zones;

    /** {@code wide} is the box with a margin of the options' distance. */
    Matrices(LevelBox box, LevelBox wide, boolean[] shape, boolean inSlice, TextureOptions options) {
        this.box = box;
        this.wide = wide;
        this.shape = shape;
        this.inSlice = inSlice;
        this.options = options;
    }

    /** Gives the family's features of a part's matrix, or none if that is empty. */
    Function<Part, double[]> features(Family family) {
        return switch (family) {
            case CM ->
                part -> Cooccurrence.features(Cooccurrence.matrix(wide, options.distance(), part), box.levelCount());
            case RLM -> part -> Emphases.of(Runs.matrix(box, adjacent().links(), part), part.visits());
            case SZM -> emphases(zones().sizes());
            case DZM -> emphases(zones().distances(box, shape, inSlice));
            case NGT -> part -> ToneDifferences.features(box, neighbours().differences(), part);
            case NGL -> emphases(neighbours().dependences());
            default -> throw new IllegalArgumentException(family + " is no texture family");
        };
    }

    private Function<Part, double[]> emphases(int[] sizes) {
        return part -> Emphases.of(box, sizes, part);
    }

    private Neighbours adjacent() {
        if (adjacent == null) {
            adjacent = Neighbours.adjacent(box, inSlice);
        }
        return adjacent;
    }

    private Neighbours neighbours() {
        if (neighbours == null) {
            boolean usual = options.distance() == 1 && options.coarseness() == 0;
            neighbours = usual ? adjacent() : adjacent().within(wide, inSlice, options);
        }
        return neighbours;
    }

    private Zones zones() {
        if (zones == null) {
            zones = Zones.of(box, adjacent().links());
        }
        return zones;
    }
}
