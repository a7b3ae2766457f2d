package org.merit.pet.projector;

import java.util.Random;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.SinogramLayout;

/** The law {@code <P x, y> = <x, P' y>}, on random values. */
public final class Adjointness {
    private Adjointness() {}

    /** The relative difference between the two sides, over two views. Signed values keep errors from averaging out. */
    public static double error(SinogramLayout layout, Grid grid, int knotSteps, long seed) {
        Random random = new Random(seed);
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        for (int n = 0; n < grid.voxels(); n++) {
            image.values()[n] = random.nextFloat() - 0.45f;
        }
        Footprint footprint = Footprint.of(grid, (x, y) -> true);
        Projector projector = new Projector(layout, footprint, knotSteps);
        Columns prepared = projector.prepare(image, Workers.ONE);
        LineBins projected = new LineBins(layout);
        LineBins weights = new LineBins(layout);
        int planes = layout.planes();
        double[] left = {0};
        Columns back = Columns.zeros(footprint);
        int first = random.nextInt(layout.views());
        projector.back(
                new int[] {first, (first + layout.views() / 2) % layout.views()},
                back,
                Workers.ONE,
                (view, from, to, target) -> {
                    for (int radial = from; radial < to; radial++) {
                        if (projector.line().follow(view, radial)) {
                            projector.line().forward(prepared, projected);
                            for (int n = 0; n < layout.tofBins() * planes; n++) {
                                weights.set(n / planes, n % planes, random.nextFloat() - 0.45f);
                                left[0] += (double) weights.get(n / planes, n % planes)
                                        * projected.get(n / planes, n % planes);
                            }
                            projector.line().back(weights, target);
                        }
                    }
                });
        float[] transposed = back.toVolume(Unit.UNKNOWN).values();
        double right = IntStream.range(0, transposed.length)
                .mapToDouble(n -> (double) transposed[n] * image.values()[n])
                .sum();
        return Math.abs(right / left[0] - 1);
    }
}
