package org.merit.measure.nema;

import java.util.List;
import org.merit.core.InputException;

/** The phantom as it is built. In its cross-section the lung insert is at the origin and the flat side towards +y. */
final class Design {
    static final List<Double> SPHERES_MM = List.of(10.0, 13.0, 17.0, 22.0, 28.0, 37.0);
    static final double RING_RADIUS_MM = 114.4 / 2;
    static final double LUNG_RADIUS_MM = 25;
    static final double DOME_RADIUS_MM = 147;
    static final double CORNER_RADIUS_MM = 77;
    /** Where the dome meets the corners. */
    static final double WAIST_MM = 35;

    static final double FLAT_HALF_MM = DOME_RADIUS_MM - CORNER_RADIUS_MM;
    static final double AREA_MM2 = Math.PI / 2 * (DOME_RADIUS_MM * DOME_RADIUS_MM + CORNER_RADIUS_MM * CORNER_RADIUS_MM)
            + 2 * FLAT_HALF_MM * CORNER_RADIUS_MM;

    private Design() {}

    /** How far a point lies outside the inner wall; negative inside. */
    static double outsideMm(double x, double y) {
        return y < WAIST_MM
                ? Math.hypot(x, y - WAIST_MM) - DOME_RADIUS_MM
                : Math.hypot(Math.max(0, Math.abs(x) - FLAT_HALF_MM), y - WAIST_MM) - CORNER_RADIUS_MM;
    }

    /** How far from the origin, in a direction, lies the line that runs this far inside the wall. */
    static double reachMm(double angle, double insetMm) {
        double reach = CORNER_RADIUS_MM;
        for (int step = 0; step < 12; step++) {
            reach -= outsideMm(reach * Math.cos(angle), reach * Math.sin(angle)) + insetMm;
        }
        return reach;
    }

    static InputException notThePhantom(String why) {
        return new InputException("this does not look like a PET scan of the NEMA image-quality phantom: " + why
                + ". It needs the body phantom with activity in its background, and six spheres that are all hot or"
                + " of which the two largest are cold.");
    }
}
