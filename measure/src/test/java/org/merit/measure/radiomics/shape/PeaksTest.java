package org.merit.measure.radiomics.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.shape.Voxels;

class PeaksTest {
    @Test
    void bothPeaksMatchASearchOfEveryVoxel() {
        Random random = new Random(6);
        List<Grid> grids = new ArrayList<>(Regions.GRIDS);
        grids.add(Grid.aligned(1, 1, 1, new Vec3(0.01, 0.9, 8), Vec3.ZERO));
        for (int trial = 0; trial < 120; trial++) {
            Roi roi = Regions.scattered(grids.get(trial % 4), 5, random);
            // The image ends from 0 to 5 voxels beyond the region, and has tied maxima and some voxels with no value.
            int[] margins = random.ints(6, -1, 5).toArray();
            Grid box = roi.box();
            Grid grid = box.block(
                    -margins[0],
                    -margins[1],
                    -margins[2],
                    box.nx() + margins[0] + margins[3],
                    box.ny() + margins[1] + margins[4],
                    box.nz() + margins[2] + margins[5]);
            float[] values = new float[grid.voxels()];
            for (int v = 0; v < values.length; v++) {
                values[v] = random.nextInt(40) == 0 ? Float.NaN : random.nextInt(20) - 15;
            }
            double[] inside =
                    random.ints(roi.voxels().length, -8, -2).asDoubleStream().toArray();
            List<Vec3> centres = Regions.centres(roi);
            for (int v = 0; v < inside.length; v++) {
                Vec3 at = grid.indexOf(centres.get(v));
                values[grid.index((int) Math.round(at.x()), (int) Math.round(at.y()), (int) Math.round(at.z()))] =
                        (float) inside[v];
            }
            Volume image = new Volume(grid, Unit.FRACTION, values);
            double[] means =
                    centres.stream().mapToDouble(centre -> mean(image, centre)).toArray();
            double maximum = Arrays.stream(inside).max().orElseThrow();
            double local = IntStream.range(0, inside.length)
                    .filter(v -> inside[v] == maximum)
                    .mapToDouble(v -> means[v])
                    .max()
                    .orElseThrow();
            List<Feature> found = Peaks.features(image, roi.withValues(inside));
            assertEquals(Peaks.tags(), found.stream().map(Feature::tag).toList());
            assertEquals(local, found.get(0).value(), 1e-12);
            assertEquals(Arrays.stream(means).max().orElseThrow(), found.get(1).value(), 1e-12);
        }
    }

    @Test
    void tooManyTinyVoxelsCostOnlyTheGlobalPeak() {
        Grid grid = Grid.aligned(2, 300, 300, new Vec3(0.01, 0.01, 0.01), Vec3.ZERO);
        Roi roi = Regions.of(grid, 2, 300, 300, p -> true);
        float[] values = new float[grid.voxels()];
        double[] inside = new double[values.length];
        values[77] = 360_000;
        inside[77] = 360_000;
        List<Feature> found = Peaks.features(new Volume(grid, Unit.FRACTION, values), roi.withValues(inside));
        assertEquals(2, found.get(0).value(), 1e-12);
        assertTrue(String.valueOf(found.get(1).reason()).contains("resample"));
    }

    private static double mean(Volume image, Vec3 centre) {
        return IntStream.range(0, image.values().length)
                .filter(v -> Voxels.position(image.grid(), v).minus(centre).length() <= 6.2035049)
                .mapToDouble(v -> image.values()[v])
                .filter(Double::isFinite)
                .average()
                .orElseThrow();
    }
}
