package org.merit.pet.montecarlo;

import org.jspecify.annotations.Nullable;
import org.merit.pet.scanner.Blocks;
import org.merit.pet.scanner.EnergyWindow;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** A ring without gaps that keeps every single of 511 keV, in 32 x 2 equal modules. */
final class PlainRing {
    static final int DETECTORS = 256;
    static final int RADIAL_BINS = 129;
    static final int MODULES = 64;
    static final double HALF_LENGTH_MM = 56;

    private PlainRing() {}

    static Scanner of(@Nullable TofBins tof, double windowNs) {
        return new Scanner(
                        "plain",
                        new SinogramLayout(
                                16, DETECTORS, 250, 7, 0, DETECTORS / 2, RADIAL_BINS, Segment.of(16, 1, 15), tof),
                        new Blocks(8, 0),
                        new Blocks(8, 0),
                        20,
                        6,
                        6,
                        1000,
                        0.3,
                        new EnergyWindow(400, 700, 0.05),
                        windowNs,
                        64,
                        5)
                .withDeadTimeNs(0);
    }
}
