package org.merit.core.image;

/** What an SUV is normalised by. */
public enum SuvKind {
    BODY_WEIGHT("bw"),
    /** James's lean mass, with 128 for men. */
    LEAN_JAMES("lbm-james128"),
    /** James's lean mass, with 120 for men: DICOM's plain LBM. */
    LEAN_JAMES_120("lbm-james120"),
    LEAN_JANMAHASATIAN("lbm-janma"),
    IDEAL_WEIGHT("ibw"),
    SURFACE_AREA("bsa");

    private final String text;

    SuvKind(String text) {
        this.text = text;
    }

    /** The spelling in files, tables and options. */
    public String text() {
        return text;
    }
}
