package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * Phantoms filled with water of SUV 1, with partial voxels at every edge. Each weighs its total SUV times volume, so
 * that the injected activity is the activity in the phantom.
 */
public final class TestObjects {
    /** The NEMA spheres' usual activity over the background's. */
    public static final double DEFAULT_SPHERE_RATIO = 4;

    private static final double CYLINDER_RADIUS_MM = 100;
    private static final double CYLINDER_LENGTH_MM = 300;
    private static final double NEMA_LENGTH_MM = 180;
    private static final double NEMA_WALL_MM = 3;
    private static final double NEMA_LID_MM = 70;
    private static final double INSERT_RADIUS_MM = 25;
    private static final double SPHERE_CIRCLE_MM = 114.4 / 2;
    private static final double SPHERE_WALL_MM = 1;
    private static final double[] SPHERES_MM = {10, 13, 17, 22, 28, 37};
    private static final int POINTS = 16;

    private final Grid grid;
    private final Patient parts;

    private TestObjects(Vec3 sizeMm, double centreZ, double voxelMm) {
        grid = Voxels.covering(sizeMm.plus(new Vec3(4, 4, 4).times(voxelMm)), new Vec3(0, 0, centreZ), voxelMm);
        parts = new Patient(
                Volume.zeros(grid, Unit.SUV),
                Volume.zeros(grid, Unit.PER_CM),
                Volume.zeros(grid, Unit.LABEL),
                List.of(),
                1,
                Vec3.ZERO);
    }

    /** A cylinder 200 mm across and 300 mm long, centred on the origin, with no wall. */
    public static Patient cylinder(double voxelMm) {
        TestObjects object = new TestObjects(
                new Vec3(2 * CYLINDER_RADIUS_MM, 2 * CYLINDER_RADIUS_MM, CYLINDER_LENGTH_MM), 0, voxelMm);
        object.extrude(
                (x, y) -> Math.sqrt(x * x + y * y) - CYLINDER_RADIUS_MM,
                -CYLINDER_LENGTH_MM / 2,
                CYLINDER_LENGTH_MM / 2,
                Tissue.AIR,
                Tissue.WATER);
        return object.finished(List.of());
    }

    /**
     * The NEMA NU 2 image-quality phantom with all six spheres hot, as its lesions. The origin is on the lung insert's
     * axis, in the spheres' plane.
     */
    public static Patient nemaImageQuality(double voxelMm, double sphereRatio) {
        Require.between("sphere_ratio", sphereRatio, 0, 200);
        double bottom = NEMA_LID_MM - NEMA_LENGTH_MM;
        Vec3 outside = new Vec3(294, 224, NEMA_LENGTH_MM).plus(new Vec3(2, 2, 2).times(NEMA_WALL_MM));
        TestObjects object = new TestObjects(outside, (bottom + NEMA_LID_MM) / 2, voxelMm);
        object.extrude(
                (x, y) -> nemaDistance(x, y) - NEMA_WALL_MM,
                bottom - NEMA_WALL_MM,
                NEMA_LID_MM + NEMA_WALL_MM,
                Tissue.AIR,
                Tissue.PLASTIC);
        object.extrude(TestObjects::nemaDistance, bottom, NEMA_LID_MM, Tissue.PLASTIC, Tissue.WATER);
        object.extrude(
                (x, y) -> Math.sqrt(x * x + y * y) - INSERT_RADIUS_MM,
                bottom,
                NEMA_LID_MM,
                Tissue.WATER,
                Tissue.LUNG_INSERT);
        return object.finished(IntStream.range(0, SPHERES_MM.length)
                .mapToObj(n -> object.sphere(n, sphereRatio))
                .toList());
    }

    /** Copies of one object, for a trial in which only the noise differs. */
    public static Population copiesOf(Patient object) {
        return new Population() {
            @Override
            public Patient patient(Seed seed) {
                return object;
            }

            @Override
            public Patient reference() {
                return object;
            }
        };
    }

    /** Cylinders that differ in their random lesions. */
    public static TwinnedPopulation cylinders(double voxelMm, LesionSettings settings) {
        Patient empty = cylinder(voxelMm);
        RandomLesions lesions = new RandomLesions(
                settings, Objects.requireNonNullElse(settings.organ(), Tissue.WATER), empty, "the cylinder");
        return new TwinnedPopulation() {
            @Override
            public Patient twin(Seed seed) {
                return cylinder(voxelMm);
            }

            @Override
            public RandomLesions randomLesions() {
                return lesions;
            }

            @Override
            public Patient reference() {
                return empty;
            }

            @Override
            public Patient typical() {
                return patient(new Seed(0));
            }
        };
    }

    /** The distance outside the inner wall: a half disc of 147 mm on a base with corners of 77 mm, meeting at y = 35. */
    private static double nemaDistance(double x, double y) {
        double across = y < 35 ? x : Math.max(0, Math.abs(x) - 70);
        return Math.sqrt(across * across + (y - 35) * (y - 35)) - (y < 35 ? 147 : 77);
    }

    /** The 17 and 37 mm spheres lie on the horizontal axis. */
    private Lesion sphere(int n, double ratio) {
        double angle = (n + 1) * Math.PI / 3;
        Vec3 centre = new Vec3(StrictMath.cos(angle), StrictMath.sin(angle), 0).times(SPHERE_CIRCLE_MM);
        Footprint inside = new Footprint(Shape.sphere(SPHERES_MM[n]), centre, grid);
        Lesion lesion = inside.insert(parts, n + 1, Tissue.WATER, ratio, cell -> 1, Tissue.WATER.perCm());
        Map<Integer, Double> filled =
                inside.cells().stream().collect(Collectors.toMap(Footprint.Cell::index, Footprint.Cell::fraction));
        for (Footprint.Cell cell :
                new Footprint(Shape.sphere(SPHERES_MM[n] + 2 * SPHERE_WALL_MM), centre, grid).cells()) {
            replace(
                    cell.index(),
                    cell.fraction() - filled.getOrDefault(cell.index(), 0.0),
                    Tissue.WATER,
                    Tissue.PLASTIC);
        }
        return lesion;
    }

    /** Replaces one material by another in a prism, whose outline is where {@code distance} is 0. */
    private void extrude(DoubleBinaryOperator distance, double fromZ, double toZ, Tissue old, Tissue material) {
        double voxelMm = grid.spacingMm(0);
        int slice = grid.nx() * grid.ny();
        double[] areas = new double[slice];
        Arrays.setAll(
                areas,
                at -> coverage(distance, grid.position(at % grid.nx(), Math.floorDiv(at, grid.nx()), 0), voxelMm));
        for (int k = 0; k < grid.nz(); k++) {
            double z = grid.position(0, 0, k).z();
            double length = (Math.min(toZ, z + voxelMm / 2) - Math.max(fromZ, z - voxelMm / 2)) / voxelMm;
            for (int at = 0; at < slice && length > 0; at++) {
                replace(k * slice + at, areas[at] * length, old, material);
            }
        }
    }

    private static double coverage(DoubleBinaryOperator distance, Vec3 voxel, double voxelMm) {
        double fromEdge = distance.applyAsDouble(voxel.x(), voxel.y());
        if (Math.abs(fromEdge) > voxelMm) {
            return fromEdge < 0 ? 1 : 0;
        }
        double inside = 0;
        for (int a = 0; a < POINTS; a++) {
            for (int b = 0; b < POINTS; b++) {
                double x = voxel.x() + ((a + 0.5) / POINTS - 0.5) * voxelMm;
                double y = voxel.y() + ((b + 0.5) / POINTS - 0.5) * voxelMm;
                inside += distance.applyAsDouble(x, y) < 0 ? 1 : 0;
            }
        }
        return inside / (POINTS * POINTS);
    }

    private void replace(int at, double share, Tissue old, Tissue material) {
        float[] activity = parts.activity().values();
        // Rounding must not leave an emptied voxel below zero.
        activity[at] = (float) Math.max(0, activity[at] + share * (material.suv() - old.suv()));
        parts.attenuation().values()[at] += (float) (share * (material.perCm() - old.perCm()));
        if (share > 0.5) {
            parts.labels().values()[at] = material.label();
        }
    }

    private Patient finished(List<Lesion> lesions) {
        double weightKg = parts.activity().sum() * grid.voxelMl() / 1000;
        return new Patient(parts.activity(), parts.attenuation(), parts.labels(), lesions, weightKg, Vec3.ZERO);
    }
}
