package org.merit.pet.reconstruction;

import org.merit.core.Workers;
import org.merit.pet.scanner.SinogramLayout;

/** The prompts {@code y} and the background {@code b} in {@code y = scale m (P G x + b)}, with lengths in millimetres. */
public interface EmissionData {
    /** The layout to reconstruct in, which has no TOF if the TOF bins are to be added up. */
    SinogramLayout layout();

    default double scale() {
        return 1;
    }

    /** Readies these views, and their {@link Factors}, for reading until the next call. */
    default void load(int[] views, Workers workers) {}

    /** Adds a line's counts to {@code out}, from any thread. Bins where {@code m} is zero are left out. */
    void read(int view, int radial, LineEvents out);
}
