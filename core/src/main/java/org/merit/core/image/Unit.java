package org.merit.core.image;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a volume's numbers mean. */
public enum Unit {
    /** Standardised uptake value by body weight, g/ml. The other kinds are units of their own. */
    SUV("suv", SuvKind.BODY_WEIGHT),
    SUV_LEAN_JAMES(SuvKind.LEAN_JAMES),
    SUV_LEAN_JAMES_120(SuvKind.LEAN_JAMES_120),
    SUV_LEAN_JANMAHASATIAN(SuvKind.LEAN_JANMAHASATIAN),
    SUV_IDEAL_WEIGHT(SuvKind.IDEAL_WEIGHT),
    SUV_SURFACE_AREA(SuvKind.SURFACE_AREA),
    BQ_PER_ML("bq/ml", null),
    /** Linear attenuation at 511 keV. */
    PER_CM("1/cm", null),
    HOUNSFIELD("hu", null),
    LABEL("label", null),
    /** The share of each voxel that a region fills, 0 to 1. */
    FRACTION("fraction", null),
    UNKNOWN("unknown", null),
    // The units of kinetic maps. Stored samples name a unit by its place here, so new ones go last.
    ML_PER_ML_PER_MIN("ml/ml/min", null),
    PER_MIN("1/min", null),
    ML_PER_ML("ml/ml", null),
    MINUTES("min", null);

    private final String text;
    private final @Nullable SuvKind suvKind;

    Unit(SuvKind kind) {
        this("suv-" + kind.text(), kind);
    }

    Unit(String text, @Nullable SuvKind suvKind) {
        this.text = text;
        this.suvKind = suvKind;
    }

    /** The unit of this kind of SUV. */
    public static Unit of(SuvKind kind) {
        return Arrays.stream(values())
                .filter(unit -> unit.suvKind == kind)
                .findFirst()
                .orElseThrow();
    }

    /** The spelling in files, tables and options. */
    public String text() {
        return text;
    }

    /** The kind of SUV that this is, or null if it is none. */
    public @Nullable SuvKind suvKind() {
        return suvKind;
    }
}
