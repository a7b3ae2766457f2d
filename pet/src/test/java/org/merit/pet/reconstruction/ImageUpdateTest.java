package org.merit.pet.reconstruction;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;

class ImageUpdateTest {
    private static final Grid GRID = Grid.centred(4, 3, 16, new Vec3(3, 4, 2), Vec3.ZERO);
    private static final Footprint ALL = Footprint.of(GRID, (x, y) -> true);
    private static final RelativeDifferencePrior PRIOR = new RelativeDifferencePrior(0.7, 2);

    @Test
    void convergesToWhereThePenalisedLikelihoodIsFlat() {
        // Each voxel is seen on its own, so the log-likelihood is the sum of y log x - x.
        Random random = new Random(1);
        double[] counts = random.doubles(GRID.voxels(), 1, 20).toArray();
        ImageUpdate update = new ImageUpdate(ALL.indicatorOn(ALL), ALL, PRIOR, 1);
        Volume ratios = Volume.zeros(GRID, Unit.UNKNOWN);
        for (int step = 0; step < 600; step++) {
            float[] image = update.image().toVolume(Unit.UNKNOWN).values();
            IntStream.range(0, counts.length).forEach(n -> ratios.values()[n] = (float) (counts[n] / image[n]));
            update.apply(Columns.of(ratios, ALL), ALL.indicatorOn(ALL), 1, Workers.ONE);
        }
        float[] image = update.result(Columns.zeros(ALL)).values();
        for (int n = 0; n < counts.length; n++) {
            double gradient = (penalty(image, n, image[n] + 1e-5) - penalty(image, n, image[n] - 1e-5)) / 2e-5;
            assertEquals(counts[n] / image[n] - 1, gradient, 1e-3);
        }
    }

    /** The terms of the prior that hold one voxel, from its definition. */
    private static double penalty(float[] image, int voxel, double value) {
        return IntStream.range(0, image.length)
                .filter(other -> other != voxel)
                .mapToDouble(other -> {
                    Vec3 apart = position(other).minus(position(voxel));
                    double difference = Math.abs(value - image[other]);
                    boolean near = Math.abs(apart.x()) < 4 && Math.abs(apart.y()) < 5 && Math.abs(apart.z()) < 3;
                    return near
                            ? PRIOR.beta()
                                    * 3
                                    / apart.length()
                                    * difference
                                    * difference
                                    / (value + image[other] + PRIOR.gamma() * difference)
                            : 0;
                })
                .sum();
    }

    private static Vec3 position(int n) {
        return GRID.position(n % 4, n / 4 % 3, n / 12);
    }
}
