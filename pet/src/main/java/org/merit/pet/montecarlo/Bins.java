package org.merit.pet.montecarlo;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** Finds the bin of a pair of crystals. */
final class Bins {
    static final int NONE = -1;

    private final SinogramLayout layout;
    private final int detectors;
    private final int rings;

    /** For {@code ringA + rings * ringB}. */
    private final int[] planes;

    /** A pair in the sinogram's order of crystals, and its bin without TOF. */
    record Line(boolean swapped, int detectorA, int ringA, int detectorB, int ringB, int view, int radial, int plane) {}

    Bins(SinogramLayout layout) {
        this.layout = layout;
        detectors = layout.detectorsPerRing();
        rings = layout.rings();
        planes = new int[rings * rings];
        Arrays.fill(planes, NONE);
        PairSums.ringPairs(layout, (plane, a, b, share) -> planes[a + rings * b] = plane);
    }

    /** Null if the sinogram has no such line. Chance decides for a view of the ring that two added views share. */
    @Nullable
    Line line(int first, int second, Dice dice) {
        int half = detectors / 2;
        int signed = Math.floorMod(first % detectors - second % detectors, detectors) - half;
        boolean swapped = Math.floorMod(first % detectors - (signed >> 1), detectors) >= half;
        int a = swapped ? second : first;
        int b = swapped ? first : second;
        signed = swapped ? -signed : signed;
        int radial = signed + (layout.radialBins() >> 1);
        int plane = planes[a / detectors + rings * (b / detectors)];
        if (radial < 0 || radial >= layout.radialBins() || plane == NONE) {
            return null;
        }
        int single = Math.floorMod(a % detectors - (signed >> 1), detectors);
        int view = Math.min(layout.views() - 1, (int) ((single + dice.nextDouble()) / layout.viewMashing()));
        return new Line(swapped, a % detectors, a / detectors, b % detectors, b / detectors, view, radial, plane);
    }

    /** The TOF bin of B's time less A's, or {@link #NONE} beyond the last. */
    int tofBin(double differencePs) {
        TofBins tof = layout.tof();
        if (tof == null) {
            return 0;
        }
        double coordinate = tof.coordinate(differencePs * TofBins.MM_PER_PS);
        return coordinate >= 0 && coordinate < tof.count() ? (int) coordinate : NONE;
    }
}
