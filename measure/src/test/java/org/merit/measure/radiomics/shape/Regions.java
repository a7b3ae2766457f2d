package org.merit.measure.radiomics.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.shape.Voxels;

/** Regions for the tests, on lopsided grids. */
final class Regions {
    static final Grid UNIT = Grid.aligned(1, 1, 1, new Vec3(1, 1, 1), Vec3.ZERO);
    static final Grid UNEQUAL = Grid.aligned(1, 1, 1, new Vec3(2, 3, 5), new Vec3(-40, 7, 300));
    /** The same voxels, turned and mirrored. */
    static final Grid OBLIQUE = new Grid(
            1,
            1,
            1,
            new Vec3(9, -8, 70),
            new Vec3(1, 2, 2).times(2 / 3.0),
            new Vec3(2, 1, -2),
            new Vec3(2, -2, 1).times(5 / 3.0));

    static final Grid SKEWED =
            new Grid(1, 1, 1, new Vec3(3, 2, 1), new Vec3(1.5, 0.2, 0), new Vec3(0.7, 2, -0.1), new Vec3(-1, 1.2, 2.5));
    static final List<Grid> GRIDS = List.of(UNEQUAL, OBLIQUE, SKEWED);

    private Regions() {}

    /** The voxels of a block whose indices, from 0, pass a test, with seeded intensities that rise along j. */
    static Roi of(Grid steps, int nx, int ny, int nz, Predicate<Vec3> inside) {
        Grid box = steps.block(-1, -1, -1, nx + 2, ny + 2, nz + 2);
        boolean[] shape = new boolean[box.voxels()];
        for (int v = 0; v < nx * ny * nz; v++) {
            int i = v % nx;
            int j = v / nx % ny;
            int k = v / (nx * ny);
            shape[box.index(i + 1, j + 1, k + 1)] = inside.test(new Vec3(i, j, k));
        }
        int[] voxels = Voxels.marked(shape).toArray();
        Random random = new Random(1);
        double[] values = Arrays.stream(voxels)
                .mapToDouble(voxel -> Voxels.coordinate(box, voxel, 1) + 3 * random.nextDouble())
                .toArray();
        return new Roi(box, shape, voxels, values);
    }

    /** Scattered voxels, with cavities and loose pieces; the first two make sure of a pair. */
    static Roi scattered(Grid steps, int largest, Random random) {
        double share = random.nextDouble();
        int[] size =
                IntStream.range(0, 3).map(axis -> 1 + random.nextInt(largest)).toArray();
        return of(steps, size[0] + 1, size[1], size[2], p -> p.length() <= 1 || random.nextDouble() < share);
    }

    static List<Vec3> centres(Roi roi) {
        return Arrays.stream(roi.voxels())
                .mapToObj(voxel -> Voxels.position(roi.box(), voxel))
                .toList();
    }

    /** By tag, less "morph_". */
    static Map<String, Double> measured(Roi roi) {
        return Morphology.features(roi, true).stream()
                .collect(Collectors.toMap(feature -> feature.tag().substring(6), Feature::value));
    }
}
