package org.merit.pet.phantom;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Unit;

/**
 * What the numbers of a label map mean.
 *
 * @param description for people, such as "TotalSegmentator's numbering"
 * @param regions a label that is absent is one of Merit's own lesions, and takes the tissue beside it
 */
record Numbering(String description, Map<Integer, Region> regions) {
    /** A body that Merit wrote has at least this much of both fat and muscle, which its masks of other things do not. */
    private static final double LEAST_FILLER_ML = 200;

    private static final int LISTED = 12;

    /** The numbering that the user gives, or failing that one that the map can be shown to follow. */
    static Numbering of(LabelCensus census, Unit unit, Map<Integer, Region> given) {
        if (!given.isEmpty()) {
            return checked(census, given);
        }
        if (unit == Unit.LABEL && isMerits(census)) {
            return new Numbering(
                    "Merit's numbering",
                    Anatomy.STANDARD.stream()
                            .collect(Collectors.toMap(region -> region.tissue().label(), region -> region)));
        }
        TotalSegmentator.objection(census).ifPresent(why -> {
            throw new InputException(
                    "The labels (" + list(census.labels()) + ") are not in TotalSegmentator version 2's numbering: "
                            + why
                            + ". Say what each one is with tissues, such as {1: liver, 2: kidney} in a study or --tissues 1=liver,2=kidney.");
        });
        return new Numbering("TotalSegmentator's numbering", TotalSegmentator.regions());
    }

    /** The labels of one tissue together. */
    LabelCensus.Part part(LabelCensus census, Tissue tissue) {
        return census.of(
                label -> regions.containsKey(label) && regions.get(label).tissue() == tissue);
    }

    /** Whether the labels draw the whole body, so that what they leave out is air. */
    boolean isWhole(LabelCensus census) {
        return regions.containsKey(0) || part(census, Tissue.BODY).volumeMl() > 0;
    }

    private static boolean isMerits(LabelCensus census) {
        return census.of(Tissue.FAT.label()).volumeMl() > LEAST_FILLER_ML
                && census.of(Tissue.MUSCLE.label()).volumeMl() > LEAST_FILLER_ML
                && census.labels().stream()
                        .allMatch(label -> (label < Tissue.values().length && label != Tissue.BODY.label())
                                || (label > Lesion.LABEL_OFFSET
                                        && label <= Lesion.LABEL_OFFSET + LesionSettings.MAX_PER_PATIENT));
    }

    private static Numbering checked(LabelCensus census, Map<Integer, Region> given) {
        given.keySet().forEach(label -> Require.between("A label in tissues", label, 0, LabelCensus.MAX_LABEL));
        if (given.containsKey(0) && given.get(0).tissue() != Tissue.AIR) {
            throw new InputException("Label 0 is the background, and can only be air. Remove it from tissues.");
        }
        List<Integer> missing = census.labels().stream()
                .filter(label -> !given.containsKey(label))
                .toList();
        if (!missing.isEmpty()) {
            throw new InputException("tissues does not say what these labels are: " + list(missing)
                    + ". Add them; 'body' stands for plain fat and muscle, and 'soft_tissue' for any other organ.");
        }
        return new Numbering("the given tissues", given);
    }

    private static String list(Collection<Integer> labels) {
        return labels.stream().limit(LISTED).map(String::valueOf).collect(Collectors.joining(", "))
                + (labels.size() > LISTED ? " and " + (labels.size() - LISTED) + " more" : "");
    }
}
