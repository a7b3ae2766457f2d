package org.merit.measure.observer;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * A PET-like image of lung over a liver dome, beside a hot heart: sparse counts under a blur, so that the noise is
 * skewed and grows with uptake.
 */
record Chest(Volume image, Volume mask, List<Vec3> lesions) {
    static final Grid GRID = Grid.centred(44, 40, 70, new Vec3(4, 4, 2), Vec3.ZERO);
    private static final double[] SUV = {0.8, 0.5, 2.5, 9};
    private static final Volume ORGANS = Images.of(GRID, Chest::organ);
    static final int LUNG = 1;
    static final int LIVER = 2;

    /** @param counts the mean count in a voxel of SUV 1 */
    static Chest scan(long seed, int organ, int lesionCount, double diameterMm, double suv, double counts) {
        UniformRandomProvider random = new Seed(seed).random();
        Volume mask = Images.of(GRID, p -> organ(p) == organ ? 1 : 0);
        float[] values = new float[GRID.voxels()];
        for (int v = 0; v < values.length; v++) {
            values[v] = (float) SUV[(int) ORGANS.values()[v]];
        }
        List<Vec3> lesions = new ArrayList<>();
        while (lesions.size() < lesionCount) {
            Vec3 centre = place(organ, random);
            double diameter = diameterMm > 0 ? diameterMm : random.nextDouble(4, 20);
            if (lesions.stream().allMatch(other -> other.minus(centre).length() > 28)
                    && fits(organ, centre, diameter / 2)) {
                lesions.add(centre);
                insert(values, centre, diameter / 2, (suv > 0 ? suv : random.nextDouble(4, 9)) - SUV[organ]);
            }
        }
        for (int v = 0; v < values.length; v++) {
            values[v] = (float) (PoissonSampler.of(random, counts * values[v]).sample() / counts);
        }
        return new Chest(Smoothing.gaussian(new Volume(GRID, Unit.SUV, values), 6), mask, lesions);
    }

    /** Trained on two patients with ten lesions of mixed size and uptake each, and their lesion-free twins. */
    static Observer trained(ObserverSettings settings, int organ, double counts, long seed) {
        List<Training> parts = new ArrayList<>();
        for (long patient = seed; patient < seed + 2; patient++) {
            Chest with = scan(-patient, organ, 10, 0, 0, counts);
            UniformRandomProvider random = new Seed(patient).derive("places").random();
            parts.add(Training.of(
                    settings,
                    with.image(),
                    with.lesions().stream().map(Example::present).toList()));
            parts.add(Training.of(
                    settings,
                    scan(-patient - 1000, organ, 0, 0, 0, counts).image(),
                    Stream.generate(() -> Example.absent(place(organ, random)))
                            .limit(100)
                            .toList()));
        }
        return Observer.fit(settings, Training.merge(parts));
    }

    static Vec3 place(int organ, UniformRandomProvider random) {
        return Stream.generate(() ->
                        new Vec3(random.nextDouble(-86, 86), random.nextDouble(-78, 78), random.nextDouble(-69, 69)))
                .filter(p -> organ(p) == organ)
                .findFirst()
                .orElseThrow();
    }

    static boolean fits(int organ, Vec3 centre, double radiusMm) {
        return IntStream.range(0, 3)
                .mapToObj(axis -> GRID.step(axis).times(radiusMm / GRID.spacingMm(axis)))
                .allMatch(step -> organ(centre.plus(step)) == organ && organ(centre.minus(step)) == organ);
    }

    private static int organ(Vec3 p) {
        if (p.minus(new Vec3(65, 0, 35)).length() < 35) {
            return 3;
        }
        if (p.minus(new Vec3(-5, 0, -65)).length() < 65) {
            return LIVER;
        }
        return Math.hypot(p.x(), p.y()) < 68 && p.z() > -30 ? LUNG : 0;
    }

    private static void insert(float[] values, Vec3 centre, double radiusMm, double height) {
        for (double x = -radiusMm + 0.25; x < radiusMm; x += 0.5) {
            for (double y = -radiusMm + 0.25; y < radiusMm; y += 0.5) {
                for (double z = -radiusMm + 0.25; z < radiusMm; z += 0.5) {
                    Vec3 at = GRID.indexOf(centre.plus(new Vec3(x, y, z)));
                    int k = (int) Math.round(at.z());
                    if (x * x + y * y + z * z < radiusMm * radiusMm && k >= 0 && k < GRID.nz()) {
                        values[GRID.index((int) Math.round(at.x()), (int) Math.round(at.y()), k)] +=
                                (float) (height * 0.125 / 32);
                    }
                }
            }
        }
    }
}
