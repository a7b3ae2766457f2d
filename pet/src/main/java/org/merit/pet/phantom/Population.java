package org.merit.pet.phantom;

import org.merit.core.Seed;

/** A source of patients. Implementations are pure and safe to call from several threads. */
public interface Population {
    /** The patient that a seed stands for: the same seed always gives the same patient. */
    Patient patient(Seed seed);

    /**
     * The typical patient, for whom a dose given as true counts holds. It is used only to count photons, so it may be
     * on a coarse grid.
     */
    Patient reference();

    /** A patient of median size and uptake on the full grid, with lesions: the one to look at. */
    default Patient typical() {
        return reference();
    }
}
