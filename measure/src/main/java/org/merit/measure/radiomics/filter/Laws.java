package org.merit.measure.radiomics.filter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/**
 * Laws' texture kernels, each of unit norm, in voxels.
 *
 * @param kernels those for x, y and, in 3D, z, such as L5E5 or E3W5R5
 * @param energyDistanceVoxels if present, the response is the mean absolute pooled response within this Chebyshev distance
 */
public record Laws(String kernels, Pooling pooling, OptionalInt energyDistanceVoxels, Padding padding)
        implements ImageFilter {
    public Laws {
        String typed = kernels;
        kernels = kernels.strip().toUpperCase(Locale.ROOT);
        if (!kernels.matches("([LES]3|[LESWR]5){2,3}")) {
            throw new InputException("Laws kernels must be two (2D) or three (3D) of L3, E3, S3, L5, E5, S5, W5 and R5,"
                    + " such as L5E5E5, but are '" + typed + "'.");
        }
        energyDistanceVoxels.ifPresent(d -> Require.between("The Laws energy distance in voxels", d, 0, Limits.RADIUS));
        if (rotations(kernels, pooling).cancels()) {
            throw new InputException("The rotations of the Laws kernel " + kernels
                    + " cancel, so their mean is 0 everywhere. Pool them by max.");
        }
    }

    public int dimensions() {
        return kernels.length() / 2;
    }

    @Override
    public Volume apply(Volume image, Workers workers) {
        Volume response = rotations(kernels, pooling).apply(image, padding, workers);
        if (energyDistanceVoxels.isEmpty()) {
            return response;
        }
        float[] values = response.values();
        for (int v = 0; v < values.length; v++) {
            values[v] = Math.abs(values[v]);
        }
        return new MeanFilter(dimensions(), 2 * energyDistanceVoxels.getAsInt() + 1, padding).apply(response, workers);
    }

    @Override
    public String describe() {
        return "Laws " + kernels + ", " + pooling.over("rotations")
                + (energyDistanceVoxels.isPresent()
                        ? "energy within " + energyDistanceVoxels.getAsInt() + " voxels, "
                        : "")
                + padding.text() + " padding";
    }

    @Override
    public int reachVoxels(Grid grid, int axis) {
        return axis < dimensions()
                ? padding.reach(rotations(kernels, pooling).radius(axis) + energyDistanceVoxels.orElse(0))
                : 0;
    }

    private static Rotations rotations(String kernels, Pooling pooling) {
        List<Rotations.Kernel> byAxis = new ArrayList<>();
        for (int at = 0; at < kernels.length(); at += 2) {
            String name = kernels.substring(at, at + 2);
            double[] taps = taps(name);
            double norm = Math.sqrt(Arrays.stream(taps).map(tap -> tap * tap).sum());
            Arrays.setAll(taps, t -> taps[t] / norm);
            byAxis.add(new Rotations.Kernel(name, taps[0] == taps[taps.length - 1] ? 1 : -1, List.of(taps)));
        }
        return new Rotations(byAxis, pooling);
    }

    private static double[] taps(String name) {
        return switch (name) {
            case "L3" -> new double[] {1, 2, 1};
            case "E3" -> new double[] {-1, 0, 1};
            case "S3" -> new double[] {-1, 2, -1};
            case "L5" -> new double[] {1, 4, 6, 4, 1};
            case "E5" -> new double[] {-1, -2, 0, 2, 1};
            case "S5" -> new double[] {-1, 0, 2, 0, -1};
            case "W5" -> new double[] {-1, 2, 0, -2, 1};
            case "R5" -> new double[] {1, -4, 6, -4, 1};
            default -> throw new IllegalArgumentException(name);
        };
    }
}
