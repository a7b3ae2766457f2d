package org.merit.pet.phantom;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;

/**
 * How random lesions are drawn.
 *
 * @param organ where they lie; null leaves it to the population: the torso's lungs, or a label map's largest organ
 * @param perPatient whole numbers
 * @param diameterMm of the sphere of the same volume
 * @param suv the true SUVmean; with neither this nor {@code contrast}, {@link #DEFAULT_SUV}
 * @param contrast the true SUVmean over the mean of the tissue that the lesion replaces
 * @param irregularity from 0, a sphere, to 1, where the radius departs from its mean by up to half
 * @param heterogeneity the standard deviation of log uptake within a lesion, close to its coefficient of variation
 * @param axialReachMm the furthest that a centre lies from the isocentre along the scanner's axis
 * @param radialReachMm the furthest that a centre lies from that axis
 */
public record LesionSettings(
        @Nullable Tissue organ,
        Range perPatient,
        Range diameterMm,
        @Nullable Range suv,
        @Nullable Range contrast,
        double irregularity,
        double heterogeneity,
        double axialReachMm,
        double radialReachMm) {
    public static final int MAX_PER_PATIENT = 50;

    public static final double MAX_AXIAL_REACH_MM = 1000;

    /** Hotter than every solid organ of the trunk. */
    public static final Range DEFAULT_SUV = new Range(4, 10);

    /** Its axial reach keeps lesions within the field of every built-in scanner. */
    public static final LesionSettings DEFAULT =
            new LesionSettings(null, new Range(1, 3), new Range(8, 22), null, null, 0.5, 0.15, 70, 250);

    public static final LesionSettings NONE =
            new LesionSettings(null, new Range(0, 0), new Range(8, 22), null, null, 0.5, 0.15, 70, 250);

    public LesionSettings {
        perPatient.require("per_patient", 0, MAX_PER_PATIENT);
        if (perPatient.low() % 1 != 0 || perPatient.high() % 1 != 0) {
            throw new InputException("per_patient must be whole numbers, but is " + perPatient.describe() + ".");
        }
        diameterMm.require("diameter_mm", 2, 150);
        if (suv != null && contrast != null) {
            throw new InputException("Lesions take either suv or contrast. Remove one of them.");
        }
        if (suv != null) {
            suv.require("suv", 0, 200);
        }
        if (contrast != null) {
            contrast.require("contrast", 0, 200);
        }
        if (organ != null && organ.suv() == 0) {
            throw new InputException(
                    "Lesions cannot lie in " + organ.text() + ". Choose an organ, such as lung or liver.");
        }
        Require.between("irregularity", irregularity, 0, 1);
        Require.between("heterogeneity", heterogeneity, 0, 1);
        Require.between("axial_reach_mm", axialReachMm, 5, MAX_AXIAL_REACH_MM);
        Require.between("radial_reach_mm", radialReachMm, 5, 500);
    }

    /** These settings, with {@code fallback} as the organ if they name none. */
    public LesionSettings orIn(Tissue fallback) {
        return organ != null
                ? this
                : new LesionSettings(
                        fallback,
                        perPatient,
                        diameterMm,
                        suv,
                        contrast,
                        irregularity,
                        heterogeneity,
                        axialReachMm,
                        radialReachMm);
    }

    /** The range of {@code contrast} if that is given, and otherwise of the SUV. */
    public Range uptake() {
        return contrast != null ? contrast : Objects.requireNonNullElse(suv, DEFAULT_SUV);
    }

    /** Such as "1 to 3 lung lesions of 8 to 22 mm and SUV 4 to 10". */
    public String describe() {
        if (perPatient.high() == 0) {
            return "no lesions";
        }
        return perPatient.describe() + (organ == null ? "" : " " + organ.text().replace('_', ' '))
                + (perPatient.high() == 1 ? " lesion" : " lesions")
                + " of " + diameterMm.describe() + " mm and "
                + (contrast == null ? "SUV " + uptake().describe() : contrast.describe() + " times the background");
    }
}
