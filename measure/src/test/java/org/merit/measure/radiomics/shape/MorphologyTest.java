package org.merit.measure.radiomics.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.shape.Voxels;

class MorphologyTest {
    private static final double ROUNDING = 1e-10;

    @Test
    void oneVoxelIsAnOctahedron() {
        Roi roi = Regions.of(Regions.OBLIQUE, 1, 1, 1, p -> true);
        Map<String, Double> found = Regions.measured(roi);
        assertEquals(30 / 6.0, found.get("volume"), ROUNDING);
        assertEquals(Math.sqrt(6 * 6 + 10 * 10 + 15 * 15), found.get("area_mesh"), ROUNDING);
        assertEquals(5, found.get("diam"), ROUNDING);
        assertEquals(0, found.get("com"), ROUNDING);
        assertEquals(1, found.get("vol_dens_conv_hull"), ROUNDING);
        assertEquals(1 / Math.PI, found.get("vol_dens_mvee"), 1e-5);
        assertEquals(
                List.of(
                        "morph_pca_maj_axis",
                        "morph_pca_min_axis",
                        "morph_pca_least_axis",
                        "morph_pca_elongation",
                        "morph_pca_flatness",
                        "morph_vol_dens_aee",
                        "morph_area_dens_aee",
                        "morph_moran_i",
                        "morph_geary_c"),
                undefined(roi, "the region has one voxel"));
    }

    @Test
    void aBlockHasBevelledEdgesAndCorners() {
        int a = 9;
        int b = 7;
        int c = 4;
        Roi roi = Regions.of(Regions.UNIT, a, b, c, p -> true);
        Map<String, Double> found = Regions.measured(roi);
        double faces = (a - 1) * (b - 1) + (b - 1) * (c - 1) + (c - 1) * (a - 1);
        double edges = a + b + c - 3;
        double volume = (a - 1) * (b - 1) * (c - 1) + faces + edges / 2 + 1 / 6.0;
        double area = 2 * faces + Math.sqrt(8) * edges + Math.sqrt(3);
        assertEquals(volume, found.get("volume"), ROUNDING);
        assertEquals(area, found.get("area_mesh"), ROUNDING);
        assertEquals(a * b * c, found.get("vol_approx"), ROUNDING);
        assertEquals(1, found.get("area_dens_conv_hull"), ROUNDING);
        assertEquals(Math.sqrt(9 * 9 + 6 * 6 + 3 * 3), found.get("diam"), ROUNDING);
        assertEquals(4 * Math.sqrt((b * b - 1) / 12.0 * 252 / 251), found.get("pca_min_axis"), ROUNDING);
        for (String box : List.of("aabb", "ombb")) {
            assertEquals(volume / (a * b * c), found.get("vol_dens_" + box), ROUNDING);
            assertEquals(area / (2 * (a * b + b * c + c * a)), found.get("area_dens_" + box), ROUNDING);
        }
        assertEquals(volume * Arrays.stream(roi.values()).average().orElseThrow(), found.get("integ_int"), 1e-9);
    }

    @Test
    void aBallOnASkewedGridNearsItsLimits() {
        double radius = 50;
        Grid grid = Regions.SKEWED;
        Map<String, Double> found = Regions.measured(Regions.of(
                grid,
                91,
                65,
                45,
                p -> Lattice.stepMm(grid, p.x() - 45, p.y() - 32, p.z() - 22).length() <= radius));
        // Half a voxel is up to 3% of the radius, and bodies that enclose the mesh feel it in every direction.
        assertEquals(1, found.get("volume") / (4 * Math.PI / 3 * Math.pow(radius, 3)), 0.003);
        assertEquals(1, found.get("diam") / (2 * radius), 0.03);
        assertEquals(1, found.get("pca_least_axis") / (4 * radius / Math.sqrt(5)), 0.003);
        assertEquals(Math.pow(1.25, 1.5), found.get("vol_dens_aee"), 0.005);
        assertEquals(Math.PI / 6, found.get("vol_dens_ombb"), 0.03);
        assertEquals(1, found.get("vol_dens_mvee"), 0.09);
    }

    @Test
    void aCavitySubtractsVolumeAndAddsArea() {
        Map<String, Double> full = Regions.measured(Regions.of(Regions.UNEQUAL, 5, 4, 3, p -> true));
        Map<String, Double> hollow =
                Regions.measured(Regions.of(Regions.UNEQUAL, 5, 4, 3, p -> !p.equals(new Vec3(2, 1, 1))));
        assertEquals(full.get("volume") - 5, hollow.get("volume"), ROUNDING);
        assertEquals(full.get("area_mesh") + 19, hollow.get("area_mesh"), ROUNDING);
    }

    @Test
    void aLineOrAPlaneLosesOnlyItsApproximateEllipsoid() {
        for (Grid grid : Regions.GRIDS) {
            Roi line = Regions.of(grid, 40, 40, 40, p -> p.x() == p.y() && p.y() == p.z());
            Roi slice = Regions.of(grid, 30, 1, 20, p -> true);
            Roi tilted = Regions.of(grid, 12, 12, 12, p -> p.x() + p.y() + p.z() == 14);
            for (Roi roi : List.of(line, slice, tilted)) {
                assertEquals(
                        List.of("morph_vol_dens_aee", "morph_area_dens_aee"),
                        undefined(roi, "the region's voxels lie in one plane"));
                assertEquals(0, Regions.measured(roi).get("pca_flatness"));
            }
            assertEquals(0, Regions.measured(line).get("pca_elongation"));
        }
    }

    @Test
    void intensitiesThatCancelHaveNoCentreOfMass() {
        Roi roi = Regions.of(Regions.UNEQUAL, 2, 2, 2, p -> p.length() <= 1);
        assertEquals(
                List.of("morph_com"),
                undefined(roi.withValues(new double[] {0.1, 0.2, -0.3, 0}), "the intensities sum to zero"));
        assertEquals(
                List.of("morph_moran_i", "morph_geary_c"),
                undefined(roi.withValues(new double[] {0.1, 0.1, 0.1, 0.1}), "all intensities are equal"));
    }

    @Test
    void theIntensityMaskMovesOnlyTheCentreOfMass() {
        Roi roi = Regions.of(Regions.UNEQUAL, 3, 3, 3, p -> true);
        Roi corner = new Roi(roi.box(), roi.shape(), new int[] {roi.voxels()[0]}, new double[] {7});
        assertEquals(Math.sqrt(4 + 9 + 25), Regions.measured(corner).get("com"), ROUNDING);
        assertEquals(
                Regions.measured(roi).get("volume"), Regions.measured(corner).get("volume"));
    }

    @Test
    void storingTheAxesInAnotherOrderOrSenseChangesNothing() {
        Random random = new Random(2);
        for (int trial = 0; trial < 60; trial++) {
            Roi roi = Regions.scattered(Regions.GRIDS.get(trial % 3), 7, random);
            Map<String, Double> turned = Regions.measured(restored(roi));
            // The oriented box is found by search, and the enclosing ellipsoid to a tolerance.
            Regions.measured(roi).forEach((tag, value) -> {
                double share = tag.endsWith("ombb") ? 0.02 : tag.endsWith("mvee") ? 1e-3 : ROUNDING;
                assertEquals(value, turned.get(tag), Double.isNaN(value) ? 0 : share * Math.abs(value) + 1e-12, tag);
            });
        }
    }

    @Test
    void tagsFollowTheStandardsOrder() {
        Roi roi = Regions.of(Regions.UNIT, 2, 2, 2, p -> true);
        for (boolean autocorrelation : new boolean[] {false, true}) {
            List<String> tags = Morphology.tags(autocorrelation);
            assertEquals(autocorrelation ? 29 : 27, tags.size());
            assertEquals(
                    tags,
                    Morphology.features(roi, autocorrelation).stream()
                            .map(Feature::tag)
                            .toList());
        }
    }

    /** The same region in space, with its axes stored as j, k and i reversed. */
    private static Roi restored(Roi roi) {
        Grid old = roi.box();
        Grid grid = new Grid(
                old.ny(),
                old.nz(),
                old.nx(),
                old.position(old.nx() - 1, 0, 0),
                old.stepJ(),
                old.stepK(),
                old.stepI().times(-1));
        int[] sources = IntStream.range(0, grid.voxels())
                .map(v -> old.index(
                        old.nx() - 1 - Voxels.coordinate(grid, v, 2),
                        Voxels.coordinate(grid, v, 0),
                        Voxels.coordinate(grid, v, 1)))
                .toArray();
        boolean[] shape = Voxels.where(grid, v -> roi.shape()[sources[v]]);
        int[] voxels = Voxels.marked(shape).toArray();
        return new Roi(
                grid,
                shape,
                voxels,
                Arrays.stream(voxels)
                        .mapToDouble(v -> roi.values()[Arrays.binarySearch(roi.voxels(), sources[v])])
                        .toArray());
    }

    private static List<String> undefined(Roi roi, String reason) {
        List<Feature> features = Morphology.features(roi, true).stream()
                .filter(feature -> Double.isNaN(feature.value()))
                .toList();
        features.forEach(feature -> assertEquals(reason, feature.reason()));
        return features.stream().map(Feature::tag).toList();
    }
}
