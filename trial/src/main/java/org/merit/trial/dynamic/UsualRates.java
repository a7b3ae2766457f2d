package org.merit.trial.dynamic;

import org.merit.pet.kinetics.Rates;
import org.merit.pet.phantom.Tissue;

/** FDG's rates in each tissue, chosen for plausibility and not fitted to a cohort. K1 is 1, as it follows from the SUV. */
final class UsualRates {
    static final Rates LESION = new Rates(1, 0.35, 0.08, 0, 0.05);

    private UsualRates() {}

    static Rates of(Tissue tissue) {
        if (tissue.isBrainRegion() || tissue == Tissue.BRAIN) {
            return new Rates(1, 0.13, tissue == Tissue.WHITE_MATTER ? 0.04 : 0.06, 0, 0.04);
        }
        return switch (tissue) {
            case FAT, MUSCLE, SKIN, CARTILAGE -> new Rates(1, 0.25, 0.02, 0, 0.02);
            case LUNG -> new Rates(1, 0.5, 0.01, 0, 0.15);
            case LIVER -> new Rates(1, 1, 0.005, 0.015, 0.05);
            case SPLEEN -> new Rates(1, 1.5, 0.008, 0, 0.15);
            case KIDNEY -> new Rates(1, 0.7, 0.01, 0.01, 0.1);
            case MYOCARDIUM -> new Rates(1, 1.2, 0.06, 0, 0.2);
            case HEART -> new Rates(1, 1.2, 0.06, 0, 0.5);
            case BONE, SKULL -> new Rates(1, 0.6, 0.03, 0, 0.02);
            case URINE, FLUID -> new Rates(1, 0, 0, 0, 0);
            default -> new Rates(1, 0.6, 0.015, 0, 0.04);
        };
    }
}
