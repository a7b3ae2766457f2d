package org.merit.pet.phantom;

import org.merit.core.InputException;
import org.merit.core.Require;

/** The meaning of one label: a tissue, and its median SUV there. */
public record Region(Tissue tissue, double suv) {
    public Region {
        Require.between("suv", suv, 0, 200);
        if (suv > 0 && (tissue == Tissue.AIR || tissue == Tissue.BODY)) {
            throw new InputException(
                    "A label of " + tissue.text() + " takes no SUV. Name a tissue, such as soft_tissue.");
        }
    }

    /** A tissue with its usual uptake. */
    public static Region of(Tissue tissue) {
        return new Region(tissue, tissue.suv());
    }
}
