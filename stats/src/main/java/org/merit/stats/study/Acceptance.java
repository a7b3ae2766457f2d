package org.merit.stats.study;

import java.util.List;
import org.merit.core.image.Vec3;

/** Which lesion a mark belongs to: the nearest, if that is within the acceptance radius, the circle included. */
public final class Acceptance {
    /** In place of a lesion's index. */
    public static final int NO_LESION = -1;

    /** Positions are decimals, so a mark that is exactly on the circle can compute as just outside it. */
    private static final double ROUNDING_MM = 1e-9;

    private Acceptance() {}

    /**
     * The index of the mark's lesion, or {@link #NO_LESION}.
     *
     * @param centresMm in the order of the lesions' ids, as the first of two equally near ones wins
     */
    public static int lesion(List<Vec3> centresMm, Vec3 markMm, double radiusMm) {
        int nearest = nearest(centresMm, markMm);
        return nearest != NO_LESION
                        && within(centresMm.get(nearest).minus(markMm).length(), radiusMm)
                ? nearest
                : NO_LESION;
    }

    static int nearest(List<Vec3> centresMm, Vec3 markMm) {
        int nearest = NO_LESION;
        double leastMm = Double.POSITIVE_INFINITY;
        for (int l = 0; l < centresMm.size(); l++) {
            double distanceMm = centresMm.get(l).minus(markMm).length();
            if (distanceMm < leastMm) {
                nearest = l;
                leastMm = distanceMm;
            }
        }
        return nearest;
    }

    static boolean within(double distanceMm, double radiusMm) {
        return distanceMm <= radiusMm + ROUNDING_MM;
    }
}
