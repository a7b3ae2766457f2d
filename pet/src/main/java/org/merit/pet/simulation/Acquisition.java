package org.merit.pet.simulation;

import org.merit.core.Seed;
import org.merit.pet.scan.Exposure;

/** One scan to simulate: its exposure, and the seed of its noise. */
public record Acquisition(Exposure exposure, Seed seed) {}
