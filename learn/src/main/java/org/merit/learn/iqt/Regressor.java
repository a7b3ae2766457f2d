package org.merit.learn.iqt;

/** How a patch is mapped to its centre voxel. */
public enum Regressor {
    /** One linear map for the whole body. */
    LINEAR("linear"),
    /** A decision tree with a linear map in each leaf. */
    TREE("tree"),
    /** Several such trees, each from its own sample. */
    FOREST("forest");

    private final String text;

    Regressor(String text) {
        this.text = text;
    }

    /** The spelling in files and options. */
    public String text() {
        return text;
    }
}
