package org.merit.measure.radiomics.filter;

import java.util.Locale;

/** How the responses to the rotations of a kernel become one, voxel by voxel. */
public enum Pooling {
    /** The kernel is not rotated. */
    NONE,
    MEAN,
    MAX;

    /** The spelling in settings. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A clause of a filter's description, with its comma. */
    String over(String what) {
        return this == NONE ? "" : text() + " over " + what + ", ";
    }
}
