package org.merit.measure.observer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Made-up images, and observers trained on them. */
final class Images {
    static final Seed CASE = new Seed(0);

    private Images() {}

    static ContinuousSampler normal(long seed) {
        return ZigguratSampler.NormalizedGaussian.of(new Seed(seed).random());
    }

    /** Settings such as "observer=npw slices=2d". */
    static ObserverSettings settings(String text) {
        return ObserverSettings.parse(
                Arrays.stream(text.split(" ")).collect(Collectors.toMap(s -> s.split("=")[0], s -> s.split("=")[1])));
    }

    static Grid plane(int size) {
        return Grid.centred(size, size, 1, new Vec3(1, 1, 1), Vec3.ZERO);
    }

    static Volume of(Grid grid, ToDoubleFunction<Vec3> value) {
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                for (int i = 0; i < grid.nx(); i++) {
                    image.values()[grid.index(i, j, k)] = (float) value.applyAsDouble(grid.position(i, j, k));
                }
            }
        }
        return image;
    }

    /** A Gaussian signal whose SNR in white noise of variance 1 is {@code snr}. */
    static Volume blob(Grid grid, Vec3 centre, double sigmaMm, double snr) {
        Volume shape = of(grid, p -> Math.exp(-Math.pow(p.minus(centre).length() / sigmaMm, 2) / 2));
        double norm = Math.sqrt(IntStream.range(0, grid.voxels())
                .mapToDouble(v -> Math.pow(shape.values()[v], 2))
                .sum());
        return plus(Volume.zeros(grid, Unit.UNKNOWN), snr / norm, shape);
    }

    static Volume plus(Volume a, double factor, Volume b) {
        float[] sum = a.values().clone();
        for (int v = 0; v < sum.length; v++) {
            sum[v] += (float) (factor * b.values()[v]);
        }
        return new Volume(a.grid(), a.unit(), sum);
    }

    static Volume white(Grid grid, ContinuousSampler normal) {
        float[] values = new float[grid.voxels()];
        for (int v = 0; v < values.length; v++) {
            values[v] = (float) normal.sample();
        }
        return new Volume(grid, Unit.UNKNOWN, values);
    }

    /** Trains on pairs that share their noise, so that Δ is the signal itself. */
    static Training matched(ObserverSettings settings, Volume signal, Vec3 place, int pairs, Supplier<Volume> noise) {
        List<Training> parts = new ArrayList<>();
        for (int i = 0; i < pairs; i++) {
            Volume absent = noise.get();
            parts.add(Training.of(settings, absent, List.of(Example.absent(place))));
            parts.add(Training.of(settings, plus(absent, 1, signal), List.of(Example.present(place))));
        }
        return Training.merge(parts);
    }

    static Observer inWhiteNoise(String text, Volume signal, Vec3 place, int pairs) {
        ContinuousSampler normal = normal(1);
        return Observer.fit(
                settings(text), matched(settings(text), signal, place, pairs, () -> white(signal.grid(), normal)));
    }

    static double score(Observer observer, Volume image, Vec3 place) {
        return observer.read(image, place, CASE).score();
    }

    /** The voxel weights of a linear observer, found by showing it each voxel alone. */
    static double[] weights(Observer observer, Grid grid, Vec3 place) {
        Volume probe = Volume.zeros(grid, Unit.UNKNOWN);
        double zero = score(observer, probe, place);
        return IntStream.range(0, grid.voxels())
                .mapToDouble(v -> {
                    probe.values()[v] = 1;
                    double weight = score(observer, probe, place) - zero;
                    probe.values()[v] = 0;
                    return weight;
                })
                .toArray();
    }

    /** The exact SNR of a linear observer in white noise of variance 1. */
    static double whiteSnr(Observer observer, Volume signal, Vec3 place) {
        double[] w = weights(observer, signal.grid(), place);
        return IntStream.range(0, w.length)
                        .mapToDouble(v -> w[v] * signal.values()[v])
                        .sum()
                / Math.sqrt(Algebra.dot(w, w));
    }
}
