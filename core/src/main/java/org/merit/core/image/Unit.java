package org.merit.core.image;

/** What a volume's numbers mean. */
public enum Unit {
    /** Standardised uptake value by body weight, g/ml. */
    SUV("suv"),
    BQ_PER_ML("bq/ml"),
    /** Linear attenuation at 511 keV. */
    PER_CM("1/cm"),
    HOUNSFIELD("hu"),
    LABEL("label"),
    /** The share of each voxel that a region fills, 0 to 1. */
    FRACTION("fraction"),
    UNKNOWN("unknown");

    private final String text;

    Unit(String text) {
        this.text = text;
    }

    /** The spelling in files, tables and options. */
    public String text() {
        return text;
    }
}
