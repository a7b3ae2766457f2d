package org.merit.pet.phantom;

import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** A CT on a patient's grid: where the body is, what is gas and fat, and how much each voxel attenuates. */
final class Ct {
    private static final float AIR_HU = -1000;
    private static final float NOISY_AIR_HU = -900;
    static final float GAS_HU = -400;
    static final float FAT_HU = -30;
    private static final double KNEE_HU = 50;

    /** Sheets up to twice this thick, such as the couch's shell, cables and clothes, are not body. */
    private static final double SHEET_MM = 4;

    private static final double THICK_MM = 16;

    private final Grid grid;
    private final float[] hu;

    /** Averages an aligned CT on to a grid. What lies beyond it, or is padded with a value below air's, is air. */
    Ct(Volume source, Grid grid) {
        float[] aboveAir = new float[source.values().length];
        float highest = 0;
        float lowest = Float.MAX_VALUE;
        for (int at = 0; at < aboveAir.length; at++) {
            aboveAir[at] = Math.max(0, source.values()[at] - AIR_HU);
            highest = Math.max(highest, aboveAir[at]);
            lowest = Math.min(lowest, aboveAir[at]);
        }
        if (!Float.isFinite(highest) || lowest > GAS_HU - AIR_HU) {
            throw new InputException("The CT is not in Hounsfield units, in which air is -1000: its values run from "
                    + Numbers.rounded(lowest + AIR_HU, 4) + " to " + Numbers.rounded(highest + AIR_HU, 4)
                    + ". Export it with its rescaling applied.");
        }
        this.grid = grid;
        this.hu = Resampling.byOverlap(new Volume(source.grid(), Unit.UNKNOWN, aboveAir), grid)
                .values();
        for (int at = 0; at < hu.length; at++) {
            hu[at] += AIR_HU;
        }
    }

    /** Attenuation at 511 keV: {@code 0.096 (1 + HU / 1000)} per cm up to 50 HU, and half that slope above. */
    static double perCm(double hu) {
        return Tissue.WATER.perCm() * (1 + (hu - Math.max(0, hu - KNEE_HU) / 2) / 1000);
    }

    /** The inverse of {@link #perCm}. */
    static double hounsfield(double perCm) {
        double linear = 1000 * (perCm / Tissue.WATER.perCm() - 1);
        return linear + Math.max(0, linear - KNEE_HU);
    }

    boolean isGas(int at) {
        return hu[at] < GAS_HU;
    }

    boolean isFat(int at) {
        return hu[at] < FAT_HU;
    }

    /** The body without labels to start from: whatever is joined to something thicker than any couch. */
    boolean[] body() {
        boolean[] solid = new boolean[hu.length];
        for (int at = 0; at < solid.length; at++) {
            solid[at] = !isGas(at);
        }
        return body(Morphology.eroded(solid, grid, THICK_MM));
    }

    /** Whatever is denser than gas, thicker than a sheet and joined to the labels, with all that it encloses. */
    boolean[] body(boolean[] labelled) {
        boolean[] solid = new boolean[hu.length];
        for (int at = 0; at < solid.length; at++) {
            solid[at] = labelled[at] || !isGas(at);
        }
        boolean[] core = Morphology.connected(Morphology.eroded(solid, grid, SHEET_MM), labelled, grid, true);
        return Morphology.filled(Morphology.dilated(core, grid, SHEET_MM), grid);
    }

    /** The couch and blankets attenuate, but the noise in the air around the patient must not. */
    Volume attenuation(boolean[] body) {
        float[] values = new float[hu.length];
        for (int at = 0; at < values.length; at++) {
            values[at] = body[at] || hu[at] > NOISY_AIR_HU ? (float) Math.max(0, perCm(hu[at])) : 0;
        }
        return new Volume(grid, Unit.PER_CM, values);
    }
}
