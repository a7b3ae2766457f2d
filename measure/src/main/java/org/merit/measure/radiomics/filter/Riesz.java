package org.merit.measure.radiomics.filter;

import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/**
 * A Riesz transform of a band-pass filter, whose gain it multiplies by (-i)^L sqrt(L! / (l1! l2! l3!)) wx^l1 wy^l2 wz^l3
 * / |w|^L, where L is the sum of the order. Directions are in the base's unit, millimetres or voxels. A Laplacian of
 * Gaussian is not cut off here.
 *
 * @param order l1, l2 and, in 3D, l3
 */
public record Riesz(BandPass base, List<Integer> order) implements ImageFilter {
    private static final int MAX_ORDER = 8;

    public Riesz {
        order = List.copyOf(order);
        if (order.size() != base.dimensions()) {
            throw new InputException("The Riesz order of a " + base.dimensions() + "D filter must have "
                    + base.dimensions() + " numbers, but is " + order + ".");
        }
        order.forEach(l -> Require.between("Each number of a Riesz order", l, 0, MAX_ORDER));
        Require.between(
                "The sum of a Riesz order", order.stream().mapToInt(l -> l).sum(), 1, MAX_ORDER);
    }

    @Override
    public Volume apply(Volume image, Workers workers) {
        Limits.finite(image, "Riesz");
        Spectrum spectrum = base instanceof Simoncelli wavelet
                ? wavelet.spectrum(image.grid())
                : ((LaplacianOfGaussian) base).spectrum(image.grid());
        return spectrum.apply(image, order.size() == 3 ? order : List.of(order.get(0), order.get(1), 0), workers);
    }

    @Override
    public String describe() {
        return "Riesz " + order + " of " + base.describe();
    }

    @Override
    public int reachVoxels(Grid grid, int axis) {
        return base.reachVoxels(grid, axis) == 0 ? 0 : Integer.MAX_VALUE;
    }
}
