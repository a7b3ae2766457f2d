package org.merit.stats.study;

import java.util.List;

/**
 * One thing to be read, with its truth. In ROC and LROC studies a diseased case has one lesion of weight 1.
 *
 * @param patient the sampling unit: the case's own id, unless a patient gives several regions or scans
 * @param lesions empty for a normal case; otherwise their weights sum to 1
 */
public record Case(String id, String patient, List<Lesion> lesions) {
    private static final List<Lesion> ONE = List.of(new Lesion("1", 1));

    public Case {
        lesions = List.copyOf(lesions);
    }

    /** A case of a ROC or LROC study. */
    public static Case of(String id, String patient, boolean diseased) {
        return new Case(id, patient, diseased ? ONE : List.of());
    }

    public boolean diseased() {
        return !lesions.isEmpty();
    }

    /** A lesion, whose id need only be unique within its case. */
    public record Lesion(String id, double weight) {}
}
