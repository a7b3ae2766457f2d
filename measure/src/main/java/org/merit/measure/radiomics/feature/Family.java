package org.merit.measure.radiomics.feature;

import java.util.Locale;

/** The eleven families of IBSI-1, in the standard's order. */
public enum Family {
    MORPH("shape"),
    LOC("intensity peaks"),
    STAT("intensity statistics"),
    IH("intensity histogram"),
    IVH("intensity-volume histogram"),
    CM("co-occurrence"),
    RLM("run length"),
    SZM("size zone"),
    DZM("distance zone"),
    NGT("grey tone difference"),
    NGL("grey level dependence");

    private final String label;

    Family(String label) {
        this.label = label;
    }

    /** The start of its features' tags, such as {@code morph}. */
    public String tag() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name in a sentence. */
    public String label() {
        return label;
    }

    public boolean isTexture() {
        return compareTo(CM) >= 0;
    }

    /** Whether it has a matrix for each direction. */
    public boolean isDirectional() {
        return this == CM || this == RLM;
    }
}
