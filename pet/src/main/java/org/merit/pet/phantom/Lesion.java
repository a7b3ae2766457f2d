package org.merit.pet.phantom;

import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * A lesion and its exact truth.
 *
 * @param number from 1, within its patient
 * @param organ the name of the tissue that it lies in
 * @param fraction the share of each voxel that it fills, on a small block of the patient's grid
 * @param centre its centre of volume
 * @param volumeMl the sum of the fractions times the voxel volume
 * @param suvMean the mean of its own uptake over that volume, unmixed with its surroundings
 * @param suvMax the greatest value of its own uptake
 */
public record Lesion(
        int number, String organ, Volume fraction, Vec3 centre, double volumeMl, double suvMean, double suvMax) {
    public static final int LABEL_OFFSET = 100;

    /** The diameter of a sphere of the same volume. Rounding to a picometre gives a 10 mm sphere exactly 10. */
    public double diameterMm() {
        return Math.rint(Math.cbrt(6000 * volumeMl / Math.PI) * 1e9) / 1e9;
    }

    /** Its value in the patient's labels, where it fills half a voxel or more. */
    public int label() {
        return LABEL_OFFSET + number;
    }

    /** Total lesion glycolysis: SUVmean times volume, in grams. */
    public double tlg() {
        return suvMean * volumeMl;
    }
}
