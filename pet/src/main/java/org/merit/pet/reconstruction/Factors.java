package org.merit.pet.reconstruction;

import org.merit.pet.projector.LineBins;

/** The multiplicative factors {@code m} in {@code y = scale m (P G x + b)}. They are the same for every TOF bin. */
@FunctionalInterface
public interface Factors {
    /** Sets bins without TOF to a line's factors, and the places between planes to zero. */
    void read(int view, int radial, LineBins out);
}
