package org.merit.pet.phantom;

import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** The CT that goes with a phantom's attenuation map, for viewing. It has no noise or artefacts. */
public final class PlainCt {
    private PlainCt() {}

    /** Whole Hounsfield units on the map's grid, by the inverse of the rule that turns a CT into attenuation. */
    public static Volume of(Volume attenuation) {
        float[] hu = new float[attenuation.values().length];
        for (int at = 0; at < hu.length; at++) {
            hu[at] = Math.round(Ct.hounsfield(attenuation.values()[at]));
        }
        return new Volume(attenuation.grid(), Unit.HOUNSFIELD, hu);
    }

    /** The other way: an aligned CT's attenuation per cm at 511 keV, without the noise in its air. */
    public static Volume attenuation(Volume ct) {
        return new Ct(ct, ct.grid()).attenuation(new boolean[ct.grid().voxels()]);
    }
}
