package org.merit.measure.nema;

import org.merit.core.image.Vec3;

/**
 * One sphere, as it was found.
 *
 * @param visible whether it stands out from the noise; if not, the others gave its place
 */
public record Sphere(double diameterMm, Vec3 centre, boolean hot, boolean visible) {}
