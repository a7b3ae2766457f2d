package org.merit.pet.phantom;

import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * One body or test object, ready to scan. The three volumes share one aligned grid.
 *
 * @param activity SUV by body weight, lesions included
 * @param attenuation per cm at 511 keV
 * @param labels the main tissue of each voxel
 * @param weightKg the whole body's weight, which with the injected activity turns SUV into Bq/ml
 * @param isocentre the point of the patient that is put at the scanner's centre
 */
public record Patient(
        Volume activity, Volume attenuation, Volume labels, List<Lesion> lesions, double weightKg, Vec3 isocentre) {
    public Patient {
        Grid grid = activity.grid();
        if (!grid.isAligned() || !grid.matches(attenuation.grid()) || !grid.matches(labels.grid())) {
            throw new IllegalArgumentException("A patient's volumes must share one aligned grid");
        }
        Require.positive("weight_kg", weightKg);
        lesions = List.copyOf(lesions);
    }

    /** Refuses two images of one patient unless they have the same voxels in the same places, in whatever order. */
    public static void requireSameVoxels(Volume first, String firstName, Volume second, String secondName) {
        Grid a = Orientation.aligned(first.grid());
        Grid b = Orientation.aligned(second.grid());
        if (!a.matches(b)) {
            String difference = a.moved(b.origin().minus(a.origin())).matches(b)
                    ? "The " + secondName + " lies "
                            + Numbers.rounded(b.origin().minus(a.origin()).length(), 3) + " mm from the " + firstName
                    : "The " + firstName + " is " + a.describe() + ", but the " + secondName + " is " + b.describe();
            throw new InputException(
                    difference + ". Check that they belong together, and resample one on to the other's grid.");
        }
    }
}
