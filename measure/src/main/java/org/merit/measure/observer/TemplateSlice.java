package org.merit.measure.observer;

import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** What a linear observer weighs, for people to look at. */
public final class TemplateSlice {
    private TemplateSlice() {}

    /** The voxels' weights in the middle slice of the region, about the origin. A scanning observer has no one template. */
    public static Optional<Volume> of(ObserverSettings settings, Observer observer) {
        if (observer instanceof LinearObserver linear) {
            return Optional.of(of(settings, linear.eye(), linear.template()));
        }
        return observer instanceof FittedIdeal ideal
                ? Optional.of(of(settings, ideal.eye(), ideal.template()))
                : Optional.empty();
    }

    private static Volume of(ObserverSettings settings, Eye eye, Template template) {
        Window window = eye.window();
        float[] slice = new float[window.nx() * window.ny()];
        int first = window.nz() / 2 * slice.length;
        boolean channels = settings.kind().hasChannels();
        double[] probe = new double
                [channels ? Channels.count(settings, window) * (window.solid() ? 1 : window.nz()) : window.voxels()];
        double offset = template.response(probe, 0);
        IntToDoubleFunction weight = output -> {
            probe[output] = 1;
            double response = template.response(probe, 0);
            probe[output] = 0;
            return response - offset;
        };
        for (int output = 0; channels && output < probe.length; output++) {
            double factor = weight.applyAsDouble(output);
            double[] voxels = eye.inVoxels(output, Vec3.ZERO);
            for (int v = 0; v < slice.length; v++) {
                slice[v] += (float) (factor * voxels[first + v]);
            }
        }
        for (int v = 0; !channels && v < slice.length; v++) {
            slice[v] = (float) weight.applyAsDouble(first + v);
        }
        return new Volume(
                Grid.centred(window.nx(), window.ny(), 1, window.spacingMm(), Vec3.ZERO), Unit.UNKNOWN, slice);
    }
}
