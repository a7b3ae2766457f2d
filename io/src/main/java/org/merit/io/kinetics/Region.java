package org.merit.io.kinetics;

import org.merit.pet.kinetics.Readings;

/** A region's mean in each frame, corrected to the injection. */
public record Region(String name, Readings curve) {}
