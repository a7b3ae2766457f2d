package org.merit.measure.registration;

import java.util.ArrayList;
import java.util.List;

/**
 * What a registration found.
 *
 * @param motion takes a point of the moving scan to its place in the fixed scan
 * @param similarityBefore normalised mutual information, from 0 to 1, with both scans where their headers put them
 * @param overlap the share of the body in the smaller scan that lies within the other
 * @param halvesMm the furthest that a half of the body moves on when it is registered alone
 * @param rivalMm how far away another fit of nearly the same merit lies, or 0 if there is none
 */
public record Alignment(
        Rigid motion, double similarityBefore, double similarity, double overlap, double halvesMm, double rivalMm) {
    private static final double LEAST_SIMILARITY = 0.04;
    private static final double LEAST_OVERLAP = 0.3;
    private static final double MOST_HALVES_MM = 10;
    private static final double MOST_DEGREES = 45;

    /** The signs that the registration has failed, each as a clause. */
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        if (similarity < LEAST_SIMILARITY) {
            doubts.add("the scans have little in common even after it");
        }
        if (overlap < LEAST_OVERLAP) {
            doubts.add("only " + Math.round(100 * overlap) + "% of the smaller scan lies within the other");
        }
        if (halvesMm > MOST_HALVES_MM) {
            doubts.add("one half of the body fits better " + Math.round(halvesMm) + " mm away");
        }
        if (rivalMm > 0) {
            doubts.add("a position " + Math.round(rivalMm) + " mm away fits almost as well");
        }
        if (motion.angleDegrees() > MOST_DEGREES) {
            doubts.add("it turns the patient by " + Math.round(motion.angleDegrees()) + " degrees");
        }
        return doubts;
    }
}
