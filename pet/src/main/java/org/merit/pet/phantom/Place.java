package org.merit.pet.phantom;

import org.merit.core.image.Vec3;

/** Where a lesion lies or might have lain, and its diameter. */
public record Place(Vec3 centre, double diameterMm) {}
