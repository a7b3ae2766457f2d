package org.merit.reader.design;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.merit.core.image.Vec3;
import org.merit.stats.study.Acceptance;
import org.merit.stats.study.Ids;

/**
 * One screen: a case under a method, with its truth. None of its names ever goes to a reader.
 *
 * @param patient the sampling unit, which may have several cases
 * @param images one; or the alternatives of a forced choice, the right one first
 * @param diseased always true in a forced choice
 * @param lesions of the first image; may be empty on a diseased case where readers do not mark
 */
public record Item(
        String caseId,
        String method,
        String patient,
        Block block,
        List<Shown> images,
        boolean diseased,
        List<Lesion> lesions) {
    public Item {
        images = List.copyOf(images);
        lesions = List.copyOf(lesions);
    }

    /** The lesion that a mark counts for, by the analysis's rule. */
    public Optional<Lesion> lesionAt(Vec3 patientMm, double radiusMm) {
        List<Lesion> byId = lesions.stream()
                .sorted(Comparator.comparing(Lesion::id, Ids.ORDER))
                .toList();
        int hit = Acceptance.lesion(byId.stream().map(Lesion::centreMm).toList(), patientMm, radiusMm);
        return hit == Acceptance.NO_LESION ? Optional.empty() : Optional.of(byId.get(hit));
    }
}
