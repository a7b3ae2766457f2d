package org.merit.pet.phantom;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * What a user has drawn on a real patient, on any grids in the patient's coordinates.
 *
 * @param labels organs, which take the place of what the CT shows
 * @param tissues what each label is; empty for TotalSegmentator's numbering or Merit's own
 * @param mask above zero where lesions may lie
 */
public record Outlines(
        @Nullable Volume labels,
        Map<Integer, Region> tissues,
        @Nullable Volume mask) {
    public static final Outlines NONE = new Outlines(null, Map.of(), null);

    /** Writes the organs into a body's tissues. */
    void label(Volume body) {
        if (labels == null) {
            return;
        }
        Numbering numbering = Numbering.of(new LabelCensus(labels), labels.unit(), tissues);
        int[] tissueOf = new int[LabelCensus.MAX_LABEL + 1];
        numbering
                .regions()
                .forEach((label, region) -> tissueOf[label] =
                        region.tissue() == Tissue.BODY ? 0 : region.tissue().label());
        float[] drawn = Interpolation.nearest(labels, body.grid(), Workers.ONE).values();
        float[] values = body.values();
        for (int at = 0; at < values.length; at++) {
            int tissue = tissueOf[Math.round(drawn[at])];
            values[at] = tissue == 0 || values[at] == Tissue.AIR.label() ? values[at] : tissue;
        }
    }

    /** A copy of a body's tissues, in which the lesions' organ is all of the body within the mask, and no more. */
    Volume confined(Volume body, Tissue organ) {
        float[] values = body.values().clone();
        if (mask != null) {
            float[] inside =
                    Interpolation.nearest(mask, body.grid(), Workers.ONE).values();
            for (int at = 0; at < values.length; at++) {
                if (inside[at] > 0 && values[at] != Tissue.AIR.label()) {
                    values[at] = organ.label();
                } else if (values[at] == organ.label()) {
                    values[at] = Tissue.BODY.label();
                }
            }
        }
        return new Volume(body.grid(), Unit.LABEL, values);
    }
}
