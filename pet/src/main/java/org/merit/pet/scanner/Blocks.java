package org.merit.pet.scanner;

import org.merit.core.Require;

/**
 * How crystals are grouped along one direction, around the ring or along the axis. Gaps between blocks are counted as
 * crystals that never fire, as Siemens does.
 *
 * @param crystals the live crystals of one block
 * @param gaps the dead places that follow them
 * @param gapsFirst whether place 0 is the start of a gap, rather than of a block
 */
public record Blocks(int crystals, int gaps, boolean gapsFirst) {
    /** An assumed loss of efficiency at a block's very edge, growing with the square of the distance from its middle. */
    private static final double EDGE_LOSS = 0.1;

    public Blocks {
        Require.between("The number of crystals in a block", crystals, 1, 4096);
        Require.between("The number of gaps after a block", gaps, 0, crystals - 1);
    }

    public Blocks(int crystals, int gaps) {
        this(crystals, gaps, false);
    }

    /** The relative efficiency of the crystal with this number. */
    public double efficiency(int crystal) {
        int place = (gapsFirst ? crystal + crystals : crystal) % (crystals + gaps);
        double fromMiddle = (2 * place + 1.0) / crystals - 1;
        return place < crystals ? 1 - EDGE_LOSS * fromMiddle * fromMiddle : 0;
    }
}
