package org.merit.measure.radiomics.feature;

/**
 * How texture matrices become one value. Matrices that are merged are summed; the features of the rest are averaged.
 * Families without directions use only the {@link Extent}.
 */
public enum Aggregation {
    SLICES_AVERAGED(Extent.SLICES, false),
    SLICES_MERGED(Extent.SLICES, true),
    STACK_AVERAGED(Extent.STACK, false),
    STACK_MERGED(Extent.STACK, true),
    VOLUME_AVERAGED(Extent.VOLUME, false),
    VOLUME_MERGED(Extent.VOLUME, true);

    /** Where a voxel's neighbours lie, and whether slices are merged. */
    public enum Extent {
        /** In its slice; each slice has its own matrices. */
        SLICES("2D"),
        /** In its slice; the slices' matrices are merged. */
        STACK("2_5D"),
        /** All around it. */
        VOLUME("3D");

        private final String tag;

        Extent(String tag) {
            this.tag = tag;
        }

        /** The end of a tag, such as {@code 2_5D}. */
        public String tag() {
            return tag;
        }
    }

    private final Extent extent;
    private final boolean mergesDirections;

    Aggregation(Extent extent, boolean mergesDirections) {
        this.extent = extent;
        this.mergesDirections = mergesDirections;
    }

    public Extent extent() {
        return extent;
    }

    public boolean mergesDirections() {
        return mergesDirections;
    }

    /** The end of a directional family's tag, such as {@code 3D_comb}. */
    public String tag() {
        return extent.tag() + (mergesDirections ? "_comb" : "_avg");
    }
}
