package org.merit.pet.events;

import java.util.Arrays;
import org.merit.core.InputException;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Where a list's bins lie in a scanner's sinogram, which may have a wider span, fewer views and radial bins, and no
 * TOF. A bin beyond the sinogram's radial bins or ring differences has no place.
 */
public final class Rebinning {
    static final int NOWHERE = -1;

    private final Addresses from;
    private final SinogramLayout to;
    private final int[] planeOf;

    /**
     * With {@code mirrored}, z changes its sign: rings are counted from the other end.
     *
     * @throws InputException if the list's bins do not nest in the sinogram's
     */
    public Rebinning(Addresses from, SinogramLayout to, boolean mirrored) {
        this.from = from;
        this.to = to;
        if (from.rings() != to.rings()
                || from.views() % to.views() != 0
                || (to.detectorsPerRing() % (2 * from.views()) != 0 && from.views() != to.views())
                || from.radialBins() < to.radialBins()
                || (to.hasTof() && from.tofBins() != to.tofBins())) {
            throw misfit();
        }
        planeOf = new int[from.planes()];
        Arrays.fill(planeOf, NOWHERE);
        int first = 0;
        for (Segment wide : to.segments()) {
            place(wide, first, mirrored ? -1 : 1);
            first += wide.planes();
        }
    }

    Addresses from() {
        return from;
    }

    SinogramLayout to() {
        return to;
    }

    int view(int listed) {
        return listed / (from.views() / to.views());
    }

    int radial(int listed) {
        int radial = listed - (from.radialBins() >> 1) + (to.radialBins() >> 1);
        return radial >= 0 && radial < to.radialBins() ? radial : NOWHERE;
    }

    int plane(int listed) {
        return planeOf[listed];
    }

    /** Every ring difference of a segment must be listed, or its planes would lack counts. */
    private void place(Segment wide, int firstPlane, int sign) {
        int differences = 0;
        int first = 0;
        for (Segment narrow : from.segments()) {
            int low = Math.min(sign * narrow.minRingDifference(), sign * narrow.maxRingDifference());
            int high = Math.max(sign * narrow.minRingDifference(), sign * narrow.maxRingDifference());
            if (low >= wide.minRingDifference() && high <= wide.maxRingDifference()) {
                differences += high - low + 1;
                for (int plane = 0; plane < narrow.planes(); plane++) {
                    planeOf[first + plane] = firstPlane
                            + (int) Math.round((sign * narrow.height(plane) - wide.height(0)) / wide.planeStep());
                }
            }
            first += narrow.planes();
        }
        if (differences != wide.maxRingDifference() - wide.minRingDifference() + 1) {
            throw misfit();
        }
    }

    private InputException misfit() {
        return new InputException("Its events, from " + from.rings() + " rings in " + from.describe()
                + ", cannot be added into the scanner's " + to.describe() + " from " + to.rings()
                + " rings. Give --scanner a scanner with the header's rings, views, span and maximum ring difference.");
    }
}
