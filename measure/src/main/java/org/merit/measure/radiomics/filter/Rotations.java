package org.merit.measure.radiomics.filter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/**
 * A product of one kernel an axis, pooled over the proper right-angle rotations: 24 in 3D, 4 in 2D.
 *
 * <p>A rotation permutes the kernels and reverses some. Reversing a symmetric or antisymmetric kernel changes at most
 * the sign, which leaves a term for each permutation. For a mean, other kernels are split into a symmetric and an
 * antisymmetric part, and most products of those cancel: a 3D wavelet takes one term or three.
 */
final class Rotations {
    /** A cascade of convolutions, known by its name. Parity is 1 if it is symmetric, -1 if antisymmetric, else 0. */
    record Kernel(String name, int parity, List<double[]> stages) {
        int radius() {
            return stages.stream().mapToInt(taps -> taps.length / 2).sum();
        }
    }

    /** A weighted sum of a kernel and its reverse. */
    private record Factor(String kernel, double forward, double backward) {}

    private record Signed(Factor factor, int sign) {}

    private static final int[][] EVEN_THEN_ODD = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {1, 0, 2}, {0, 2, 1}, {2, 1, 0}};
    private static final Kernel IDENTITY = new Kernel("", 1, List.of());

    private final List<Kernel> kernels;
    private final Pooling pooling;
    /** How often each product occurs with a plus and with a minus. */
    private final Map<List<Factor>, int[]> counts = new LinkedHashMap<>();

    private int rotations;

    /** Takes a kernel for x, for y and, unless the filter is 2D, for z. */
    Rotations(List<Kernel> byAxis, Pooling pooling) {
        this.pooling = pooling;
        boolean flat = byAxis.size() == 2;
        kernels = flat ? List.of(byAxis.get(0), byAxis.get(1), IDENTITY) : byAxis;
        for (int p = 0; p < EVEN_THEN_ODD.length; p++) {
            for (int reversed = 0; reversed < 8; reversed++) {
                boolean proper = Integer.bitCount(reversed) % 2 == p / 3;
                boolean inPlane = EVEN_THEN_ODD[p][2] == 2 && reversed < 4;
                if (pooling == Pooling.NONE ? p + reversed == 0 : proper && (inPlane || !flat)) {
                    add(EVEN_THEN_ODD[p], reversed);
                }
            }
        }
        if (pooling == Pooling.MEAN) {
            counts.values().removeIf(count -> count[0] == count[1]);
        }
    }

    private void add(int[] order, int reversed) {
        rotations++;
        for (Signed x : parts(kernels.get(order[0]), reversed & 1)) {
            for (Signed y : parts(kernels.get(order[1]), reversed & 2)) {
                for (Signed z : parts(kernels.get(order[2]), reversed & 4)) {
                    int[] count = counts.computeIfAbsent(List.of(x.factor(), y.factor(), z.factor()), k -> new int[2]);
                    count[x.sign() * y.sign() * z.sign() > 0 ? 0 : 1]++;
                }
            }
        }
    }

    private List<Signed> parts(Kernel kernel, int reversed) {
        String name = kernel.name();
        if (kernel.parity() != 0) {
            return List.of(new Signed(new Factor(name, 1, 0), reversed == 0 ? 1 : kernel.parity()));
        }
        if (pooling == Pooling.MEAN) {
            return List.of(
                    new Signed(new Factor(name, 0.5, 0.5), 1),
                    new Signed(new Factor(name, 0.5, -0.5), reversed == 0 ? 1 : -1));
        }
        return List.of(new Signed(reversed == 0 ? new Factor(name, 1, 0) : new Factor(name, 0, 1), 1));
    }

    /** Whether the response is zero for every image. */
    boolean cancels() {
        return counts.isEmpty();
    }

    int radius(int axis) {
        return counts.keySet().stream()
                .mapToInt(product -> kernel(product.get(axis)).radius())
                .max()
                .orElse(0);
    }

    Volume apply(Volume image, Padding padding, Workers workers) {
        List<Map<Factor, Band>> bands = IntStream.range(0, 3)
                .mapToObj(axis -> bands(image.grid(), axis, padding))
                .toList();
        boolean maximum = pooling == Pooling.MAX;
        List<Separable.Term> terms = new ArrayList<>();
        counts.forEach((product, count) -> {
            Band[] band = IntStream.range(0, 3)
                    .mapToObj(axis -> bands.get(axis).get(product.get(axis)))
                    .toArray(Band[]::new);
            float weight = maximum ? (count[0] > 0 ? 1 : -1) : (float) (count[0] - count[1]) / rotations;
            terms.add(new Separable.Term(band[0], band[1], band[2], weight, count[0] > 0 && count[1] > 0));
        });
        return new Separable(terms, maximum).apply(image, workers);
    }

    private Map<Factor, Band> bands(Grid grid, int axis, Padding padding) {
        Map<Factor, Band> bands = new HashMap<>();
        for (List<Factor> product : counts.keySet()) {
            bands.computeIfAbsent(
                    product.get(axis),
                    f -> new Band(grid.size(axis), padding, kernel(f).stages(), f.forward(), f.backward()));
        }
        return bands;
    }

    private Kernel kernel(Factor factor) {
        return kernels.stream()
                .filter(kernel -> kernel.name().equals(factor.kernel()))
                .findFirst()
                .orElseThrow();
    }
}
