package org.merit.pet.phantom;

import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** Tells lung, fat, soft tissue and bone apart by their density. Muscle, blood and the solid organs are all soft tissue. */
final class CtTissues {
    /** Enough to keep a low-dose CT's noise from speckling the classes. */
    private static final double SMOOTHING_MM = 4;

    private static final double AIR_HU = -950;
    private static final double BONE_HU = 150;

    /** Lung is told from the gut's gas by a patch twice this wide that is denser than air. */
    private static final double LUNG_PATCH_MM = 8;

    /** Vessels up to twice this thick count as lung. */
    private static final double VESSEL_MM = 4;

    private CtTissues() {}

    /** Each voxel's {@link Tissue#label}. */
    static Volume of(Volume attenuation, boolean[] body) {
        Grid grid = attenuation.grid();
        float[] perCm = Smoothing.gaussianInside(attenuation, SMOOTHING_MM).values();
        boolean[] gas = new boolean[body.length];
        boolean[] spongy = new boolean[body.length];
        for (int at = 0; at < body.length; at++) {
            gas[at] = body[at] && perCm[at] < Ct.perCm(Ct.GAS_HU);
            spongy[at] = gas[at] && perCm[at] > Ct.perCm(AIR_HU);
        }
        boolean[] open = Morphology.connected(gas, Morphology.eroded(spongy, grid, LUNG_PATCH_MM), grid, true);
        boolean[] lung = Morphology.eroded(Morphology.dilated(open, grid, VESSEL_MM), grid, VESSEL_MM);
        Volume labels = Volume.zeros(grid, Unit.LABEL);
        for (int at = 0; at < body.length; at++) {
            if (body[at]) {
                labels.values()[at] = (lung[at] ? Tissue.LUNG : gas[at] ? Tissue.AIR : solid(perCm[at])).label();
            }
        }
        return labels;
    }

    private static Tissue solid(double perCm) {
        return perCm < Ct.perCm(Ct.FAT_HU) ? Tissue.FAT : perCm < Ct.perCm(BONE_HU) ? Tissue.SOFT_TISSUE : Tissue.BONE;
    }
}
