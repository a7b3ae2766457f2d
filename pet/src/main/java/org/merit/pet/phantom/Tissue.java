package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/**
 * What a voxel is made of, with its FDG uptake about an hour after injection. The figures are typical values for
 * fasting adults, chosen for plausibility and not fitted to a cohort. Label numbers are stored in files: never change one.
 */
public enum Tissue {
    // label, median SUV, SD of log SUV between patients, texture, attenuation per cm
    AIR(0, 0, 0, 0, 0),
    FAT(1, 0.3, 0.2, 0.15, 0.089),
    MUSCLE(2, 0.65, 0.18, 0.12, 0.1),
    LUNG(3, 0.45, 0.22, 0.18, 0.028),
    LIVER(4, 2.2, 0.15, 0.04, 0.101),
    SPLEEN(5, 1.8, 0.15, 0.04, 0.1),
    KIDNEY(6, 2.8, 0.18, 0.1, 0.099),
    URINE(7, 10, 0.45, 0, 0.097),
    MYOCARDIUM(8, 3.5, 0.55, 0.1, 0.1),
    BLOOD(9, 1.6, 0.15, 0, 0.1),
    /** Wall and chambers together, as most label maps draw the heart. */
    HEART(10, 2.2, 0.3, 0.12, 0.1),
    /** Marrow and cortex together. */
    BONE(11, 1.3, 0.22, 0.12, 0.125),
    CARTILAGE(12, 0.5, 0.15, 0.08, 0.104),
    STOMACH(13, 1.8, 0.3, 0.15, 0.099),
    BOWEL(14, 1.4, 0.3, 0.28, 0.098),
    PANCREAS(15, 1.5, 0.18, 0.08, 0.099),
    /** Bile, cysts and the stomach's contents. */
    FLUID(16, 0.5, 0.25, 0.05, 0.097),
    THYROID(17, 1.5, 0.25, 0.06, 0.102),
    BRAIN(18, 7, 0.2, 0.15, 0.099),
    SKIN(19, 0.6, 0.18, 0.1, 0.1),
    /** Any other organ. */
    SOFT_TISSUE(20, 1.3, 0.18, 0.08, 0.099),
    WATER(21, 1, 0, 0, 0.096),
    PLASTIC(22, 0, 0, 0, 0.111),
    LUNG_INSERT(23, 0, 0, 0, 0.0288),
    /** In a label map, body that is still to be divided into fat and muscle. In a real patient, what a mask leaves out of its organ. */
    BODY(24, 0, 0, 0, 0),
    // The brain's regions share the spread of BRAIN. Their own is that of their ratio to the cerebellum.
    FRONTAL_CORTEX(25, 8.4, 0.07, 0.05, 0.099),
    PARIETAL_CORTEX(26, 8.4, 0.07, 0.05, 0.099),
    TEMPORAL_CORTEX(27, 7.7, 0.07, 0.05, 0.099),
    OCCIPITAL_CORTEX(28, 8.75, 0.07, 0.05, 0.099),
    /** With the posterior cingulate. */
    PRECUNEUS(29, 9.45, 0.08, 0.05, 0.099),
    CAUDATE(30, 8.4, 0.09, 0.03, 0.099),
    PUTAMEN(31, 9.1, 0.08, 0.03, 0.099),
    THALAMUS(32, 8.05, 0.08, 0.03, 0.099),
    CEREBELLUM(33, 7, 0, 0.05, 0.099),
    PONS(34, 4.9, 0.05, 0.03, 0.099),
    WHITE_MATTER(35, 2.45, 0.08, 0.05, 0.099),
    /** Cerebrospinal fluid. */
    CSF(36, 0, 0, 0, 0.097),
    SKULL(37, 0.4, 0.2, 0.1, 0.143);

    private final int label;
    private final double suv;
    private final double spread;
    private final double texture;
    private final double perCm;

    Tissue(int label, double suv, double spread, double texture, double perCm) {
        this.label = label;
        this.suv = suv;
        this.spread = spread;
        this.texture = texture;
        this.perCm = perCm;
    }

    /** The tissue with this name, in any letter case, singular or plural. */
    public static Tissue named(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT).replaceAll("[ -]", "_");
        return Arrays.stream(values())
                .filter(tissue -> wanted.equals(tissue.text()) || wanted.equals(tissue.text() + "s"))
                .findFirst()
                .orElseThrow(() ->
                        new InputException("'" + name + "' is not a tissue. " + Spelling.suggestion(wanted, names())));
    }

    public static List<String> names() {
        return Arrays.stream(values()).map(Tissue::text).toList();
    }

    /** The spelling in files, tables and options. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its value in a patient's labels. */
    public int label() {
        return label;
    }

    /** The median over patients of its mean SUV. */
    public double suv() {
        return suv;
    }

    /** Linear attenuation at 511 keV. */
    public double perCm() {
        return perCm;
    }

    /** Whether it is one of the regions that a brain's uptake is divided into. */
    public boolean isBrainRegion() {
        return label >= FRONTAL_CORTEX.label && label <= WHITE_MATTER.label;
    }

    /** The standard deviation of log SUV between patients. */
    double spread() {
        return spread;
    }

    /** The coefficient of variation of its uptake within one patient. */
    double texture() {
        return texture;
    }
}
