package org.merit.measure.observer;

/** What an observer sees at one place: channel outputs or voxels, less the local background if it takes one. */
final class View {
    private final double[] outputs;
    private final double background;
    private final double noise;

    View(double[] outputs, double background, double noise) {
        this.outputs = outputs;
        this.background = background;
        this.noise = noise;
    }

    double[] outputs() {
        return outputs;
    }

    /** The local background, or the region's mean where none is taken off. */
    double background() {
        return background;
    }

    /** The local SD of voxels, or 0 where it is not measured. */
    double noise() {
        return noise;
    }
}
