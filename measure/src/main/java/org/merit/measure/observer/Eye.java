package org.merit.measure.observer;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Turns a place in an image into a {@link View}, alike in training and in reading. */
final class Eye {
    private final ObserverSettings settings;
    private final Window window;
    private final Unit unit;
    private final @Nullable Surround surround;
    private final Map<Vec3, double[][]> channelsByShift = new ConcurrentHashMap<>();

    Eye(ObserverSettings settings, Window window, Unit unit) {
        this.settings = settings;
        this.window = window;
        this.unit = unit;
        surround = settings.seesLocalBackground() ? new Surround(window) : null;
    }

    Window window() {
        return window;
    }

    /** The image upright, if it is like the training images. */
    Volume accept(Volume image) {
        Volume upright = Window.upright(image);
        if (!window.hasVoxelsOf(upright.grid().spacingMm())
                || (window.nz() > 1 && upright.grid().nz() == 1)) {
            throw new InputException("The observer was trained on regions of " + window.describe()
                    + ", but this image has " + upright.grid().describe()
                    + ". Resample the images to one voxel size, or train an observer for each.");
        }
        requireSameUnit(unit, image.unit());
        return upright;
    }

    static void requireSameUnit(Unit first, Unit other) {
        if (first != other) {
            throw new InputException("An observer's images must share one unit, but these are in " + first.text()
                    + " and " + other.text() + ". Convert them to one.");
        }
    }

    /** Repeated edge voxels would multiply their noise, and win every search. So a scanning observer sees none. */
    View look(Volume upright, Vec3 positionMm) {
        return look(Region.cut(upright, window, positionMm, !settings.kind().scans()));
    }

    /** The region's values are overwritten. */
    View look(Region region) {
        double[] values = region.values();
        if (surround == null) {
            double mean = Region.mean(values);
            Region.fill(values, mean);
            return new View(outputs(values, region.shift()), mean, 0);
        }
        double[] around = surround.measure(values);
        Region.fill(values, around[0]);
        for (int v = 0; v < values.length; v++) {
            values[v] -= around[0];
        }
        return new View(outputs(values, region.shift()), around[0], around[1]);
    }

    /** U'g, slice after slice unless the window is solid. */
    private double[] outputs(double[] values, Vec3 shift) {
        if (!settings.kind().hasChannels()) {
            return values;
        }
        double[][] channels = channels(shift);
        if (window.solid()) {
            return Algebra.times(channels, values);
        }
        int area = window.nx() * window.ny();
        double[] outputs = new double[channels.length * window.nz()];
        for (int z = 0; z < window.nz(); z++) {
            double[] slice = Algebra.times(channels, Arrays.copyOfRange(values, z * area, (z + 1) * area));
            System.arraycopy(slice, 0, outputs, z * slice.length, slice.length);
        }
        return outputs;
    }

    /** The voxel weights that give one of the outputs. */
    double[] inVoxels(int output, Vec3 shift) {
        double[][] channels = channels(shift);
        double[] channel = channels[output % channels.length];
        double[] weights = new double[window.voxels()];
        System.arraycopy(channel, 0, weights, output / channels.length * channel.length, channel.length);
        return weights;
    }

    /** Laguerre-Gauss channels sit on the very place. The others are smooth and costly: they take the nearest half voxel. */
    private double[][] channels(Vec3 shift) {
        Vec3 halves =
                new Vec3(Math.round(2 * shift.x()), Math.round(2 * shift.y()), Math.round(2 * shift.z())).times(0.5);
        double[][] centred = channelsByShift.computeIfAbsent(Vec3.ZERO, this::sample);
        Function<Vec3, double[][]> sample = at -> withSumsOf(centred, sample(at));
        return settings.channels() == ObserverSettings.Family.LAGUERRE_GAUSS && !halves.equals(shift)
                ? sample.apply(shift)
                : channelsByShift.computeIfAbsent(halves, sample);
    }

    private double[][] sample(Vec3 shift) {
        return Channels.sample(settings.channels(), Channels.count(settings, window), window, shift);
    }

    /** A flat level, such as 1000 in CT, must give the same outputs wherever a place lies within its voxel. */
    private static double[][] withSumsOf(double[][] centred, double[][] moved) {
        for (int c = 0; c < moved.length; c++) {
            double[] row = moved[c];
            double lack = (Arrays.stream(centred[c]).sum() - Arrays.stream(row).sum()) / row.length;
            Arrays.setAll(row, v -> row[v] + lack);
        }
        return moved;
    }
}
