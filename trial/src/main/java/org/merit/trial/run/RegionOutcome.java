package org.merit.trial.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.merit.pet.estimation.SphereSearch.Sphere;
import org.merit.trial.study.Arm;

/**
 * One patient's regions, and what the methods made of them.
 *
 * @param regions the tissues, and then each lesion
 * @param readings one for each realisation, for estimators and, with the task regions, for every other arm
 */
public record RegionOutcome(List<Known> regions, Map<Arm, List<Reading>> readings) {
    /** For a study with neither an estimator nor the task regions. */
    public static final RegionOutcome NONE = new RegionOutcome(List.of(), Map.of());

    /**
     * A region's true values within the field.
     *
     * @param name a tissue's, or the one that all lesions share
     * @param lesion its number, or 0 for a tissue
     * @param suv NaN if the field holds too little of it
     */
    public record Known(String name, int lesion, double volumeMl, double suv) {}

    /**
     * What one method says of one scan.
     *
     * @param suv for each region; NaN where the method gives none
     * @param bound the Cramér-Rao bound on their covariance, for a regional estimator's first realisation; else empty
     * @param spheres one for each lesion, from the scanning-linear estimator; else empty
     */
    public record Reading(List<Double> suv, List<List<Double>> bound, List<Sphere> spheres) {}

    public List<Reading> readings(Arm arm) {
        return Objects.requireNonNull(readings.get(arm));
    }

    /** The place of a tissue among the regions, or -1. */
    public int indexOf(String tissue) {
        return IntStream.range(0, regions.size())
                .filter(k -> regions.get(k).name().equals(tissue))
                .findFirst()
                .orElse(-1);
    }
}
