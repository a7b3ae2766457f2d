package org.merit.measure.radiomics.texture;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Aggregation.Extent;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;

/**
 * The texture features of a discretised region. An average over slices or directions leaves out the matrices that are empty,
 * and those on which the feature is undefined; the feature is undefined only if none remains.
 */
public final class Texture {
    private static final List<Group> GROUPS = groups();

    private Texture() {}

    /** One family under one aggregation. */
    private record Group(Family family, Aggregation aggregation, List<String> tags) {
        boolean isIn(Set<Family> families, Set<Aggregation> aggregations) {
            boolean chosen = false;
            for (Aggregation other : aggregations) {
                chosen |= family.isDirectional() ? other == aggregation : other.extent() == aggregation.extent();
            }
            return chosen && families.contains(family);
        }
    }

    private static List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        for (Family family : Family.values()) {
            for (Aggregation aggregation : Aggregation.values()) {
                if (family.isTexture() && (family.isDirectional() || aggregation.mergesDirections())) {
                    String end = family.isDirectional()
                            ? aggregation.tag()
                            : aggregation.extent().tag();
                    List<String> tags = new ArrayList<>();
                    for (String name : names(family)) {
                        tags.add(String.join("_", family.tag(), name, end));
                    }
                    groups.add(new Group(family, aggregation, tags));
                }
            }
        }
        return groups;
    }

    private static List<String> names(Family family) {
        return switch (family) {
            case CM -> Cooccurrence.NAMES;
            case NGT -> ToneDifferences.NAMES;
            default -> Emphases.names(family);
        };
    }

    /** By family, then aggregation, in the standard's order. Families other than texture add none. */
    public static List<String> tags(Set<Family> families, Set<Aggregation> aggregations) {
        return GROUPS.stream()
                .filter(group -> group.isIn(families, aggregations))
                .flatMap(group -> group.tags().stream())
                .toList();
    }

    /**
     * The features, in the order of {@link #tags}.
     *
     * @param levels from 1 to {@code levelCount}, one for each of the region's voxels
     * @param levelCount the number of grey levels, with those that do not occur
     */
    public static List<Feature> features(
            Roi roi,
            int[] levels,
            int levelCount,
            Set<Family> families,
            Set<Aggregation> aggregations,
            TextureOptions options) {
        LevelBox box = LevelBox.of(roi, levels, levelCount);
        LevelBox wide = box.widened(options.distance() - 1);
        Matrices slices = new Matrices(box, wide, roi.shape(), true, options);
        Matrices volume = new Matrices(box, wide, roi.shape(), false, options);
        List<Feature> features = new ArrayList<>();
        for (Group group : GROUPS) {
            if (group.isIn(families, aggregations)) {
                Extent extent = group.aggregation().extent();
                List<Part> parts = Part.all(box, extent, group.aggregation().mergesDirections());
                Matrices matrices = extent == Extent.VOLUME ? volume : slices;
                average(group, parts, matrices.features(group.family()), features);
            }
        }
        return features;
    }

    private static void average(Group group, List<Part> parts, Function<Part, double[]> ofPart, List<Feature> into) {
        double[] sums = new double[group.tags().size()];
        int[] counts = new int[sums.length];
        boolean empty = true;
        for (Part part : parts) {
            double[] values = ofPart.apply(part);
            empty &= values.length == 0;
            for (int f = 0; f < Math.min(values.length, sums.length); f++) {
                if (Double.isFinite(values[f])) {
                    sums[f] += values[f];
                    counts[f]++;
                }
            }
        }
        String reason = reason(group, empty);
        for (int f = 0; f < sums.length; f++) {
            into.add(Feature.of(group.tags().get(f), sums[f] / counts[f], reason));
        }
    }

    private static String reason(Group group, boolean empty) {
        if (empty) {
            return group.aggregation().extent() == Extent.VOLUME
                    ? "no voxel of the region has a neighbour"
                    : "no voxel of the region has a neighbour in its slice";
        }
        return group.family() == Family.CM
                ? "neighbouring voxels all have one grey level"
                : "every grey level times its number of voxels is the same";
    }
}
