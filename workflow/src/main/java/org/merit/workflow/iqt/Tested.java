package org.merit.workflow.iqt;

import java.util.List;
import java.util.stream.Stream;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Orientation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Volume;
import org.merit.core.result.Plane;
import org.merit.core.result.Slice;
import org.merit.learn.iqt.Fidelity;
import org.merit.learn.iqt.IqtModel;
import org.merit.learn.iqt.NonLocalMeans;

/**
 * A held-out pair, with a figure for each of {@link #METHODS}.
 *
 * @param views each method's image and then the full-dose one, or none
 * @param window the top of a grey scale for them
 */
record Tested(Pair pair, int hotVoxels, List<Double> nmse, List<Double> hotBias, List<Slice> views, double window) {
    static final List<String> METHODS = List.of("low dose", "Gaussian 5 mm", "non-local means", "model");
    static final int MODEL = 3;

    static Tested of(Pair pair, Pair.Loaded images, IqtModel model, boolean pictured) {
        Volume low = images.low();
        Fidelity fidelity = new Fidelity(low, images.full(), images.mask());
        List<Volume> outputs = List.of(
                low,
                Smoothing.gaussianInside(low, 5),
                NonLocalMeans.DEFAULT.apply(low, Workers.ONE),
                model.apply(low, images.mask(), Workers.ONE));
        return new Tested(
                pair,
                fidelity.hotVoxels(),
                outputs.stream().map(fidelity::nmse).toList(),
                outputs.stream().map(fidelity::hotBias).toList(),
                Stream.concat(outputs.stream(), Stream.of(images.full()))
                        .filter(image -> pictured)
                        .map(image -> Slice.maximum(
                                Cropping.to(Orientation.aligned(image), fidelity.bounds()), Plane.CORONAL))
                        .toList(),
                8 * Math.abs(fidelity.median()));
    }
}
