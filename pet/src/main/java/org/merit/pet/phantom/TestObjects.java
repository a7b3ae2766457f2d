package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.image.Cropping;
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
    private static final double[] SYRINGES_SUV = {8, 16, 4, 8, 16, 4, 8};
    private static final double SYRINGE_RADIUS_MM = 8.66 / 2;
    private static final double SYRINGE_WALL_MM = 0.8;
    /** Of 3 ml. */
    private static final double SYRINGE_LENGTH_MM = 3000 / (Math.PI * SYRINGE_RADIUS_MM * SYRINGE_RADIUS_MM);

    private static final double REPOSITIONING_MM = 5;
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
        return nemaImageQuality(voxelMm, sphereRatio, false);
    }

    /** The same, with plain water in the two largest spheres if they are cold, as up to the edition of 2012. */
    public static Patient nemaImageQuality(double voxelMm, double sphereRatio, boolean coldSpheres) {
        Require.between("sphere_ratio", sphereRatio, 0, 200);
        TestObjects object = nemaBody(voxelMm);
        object.extrude(
                (x, y) -> Math.sqrt(x * x + y * y) - INSERT_RADIUS_MM,
                NEMA_LID_MM - NEMA_LENGTH_MM,
                NEMA_LID_MM,
                Tissue.WATER,
                Tissue.LUNG_INSERT);
        return object.finished(IntStream.range(0, SPHERES_MM.length)
                .mapToObj(n -> object.sphere(n, coldSpheres && n >= SPHERES_MM.length - 2 ? 0 : sphereRatio))
                .toList());
    }

    private static TestObjects nemaBody(double voxelMm) {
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
        return object;
    }

    /**
     * Seven syringes along z, six round one and touching, in the NEMA body without its inserts. They are its lesions,
     * and stand to the background as 20, 40 and 80 kBq/ml do to 5.
     *
     * @param centre of the middle syringe
     * @param turnRadians of the bundle about its axis
     */
    public static Patient revolver(double voxelMm, Vec3 centre, double turnRadians) {
        TestObjects object = nemaBody(voxelMm);
        List<Vec3> places = IntStream.range(0, SYRINGES_SUV.length)
                .mapToObj(n -> {
                    double angle = turnRadians + (n - 1) * Math.PI / 3;
                    double reach = n == 0 ? 0 : 2 * (SYRINGE_RADIUS_MM + SYRINGE_WALL_MM);
                    return centre.plus(new Vec3(StrictMath.cos(angle), StrictMath.sin(angle), 0).times(reach));
                })
                .toList();
        double half = SYRINGE_LENGTH_MM / 2 + SYRINGE_WALL_MM;
        for (Vec3 place : places) {
            object.extrude(
                    disc(place, SYRINGE_RADIUS_MM + SYRINGE_WALL_MM),
                    place.z() - half,
                    place.z() + half,
                    Tissue.WATER,
                    Tissue.PLASTIC);
        }
        return object.finished(IntStream.range(0, places.size())
                .mapToObj(n -> object.syringe(n, places.get(n)))
                .toList());
    }

    /** Revolvers whose insert is put back for each scan: turned at random, and up to 5 mm off along each axis. */
    public static Population revolvers(double voxelMm) {
        Patient centred = revolver(voxelMm, Vec3.ZERO, 0);
        return new Population() {
            @Override
            public Patient patient(Seed seed) {
                UniformRandomProvider random = seed.derive("insert").random();
                Vec3 shift = new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
                return revolver(voxelMm, shift.times(REPOSITIONING_MM), random.nextDouble(2 * Math.PI));
            }

            @Override
            public Patient reference() {
                return centred;
            }
        };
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

    static DoubleBinaryOperator disc(Vec3 centre, double radiusMm) {
        return (x, y) -> StrictMath.hypot(x - centre.x(), y - centre.y()) - radiusMm;
    }

    /** Fills a syringe that is so far solid plastic. */
    private Lesion syringe(int n, Vec3 centre) {
        Volume whole = Volume.zeros(grid, Unit.LABEL);
        double half = SYRINGE_LENGTH_MM / 2;
        prism(disc(centre, SYRINGE_RADIUS_MM), centre.z() - half, centre.z() + half, (share, at) -> {
            whole.values()[at] = share.floatValue();
        });
        Volume fraction = Cropping.to(whole, Cropping.support(whole));
        double suv = SYRINGES_SUV[n];
        Lesion lesion =
                new Lesion(n + 1, Tissue.WATER.text(), fraction, centre, fraction.sum() * grid.voxelMl(), suv, suv);
        for (int at = 0; at < grid.voxels(); at++) {
            float share = whole.values()[at];
            if (share > 0) {
                parts.activity().values()[at] += (float) (share * suv);
                parts.attenuation().values()[at] += (float) (share * (Tissue.WATER.perCm() - Tissue.PLASTIC.perCm()));
            }
            if (share >= 0.5) {
                parts.labels().values()[at] = lesion.label();
            }
        }
        // A syringe too thin to fill half of any voxel still gets a label.
        Vec3 middle = grid.indexOf(centre);
        int at = grid.index((int) Math.round(middle.x()), (int) Math.round(middle.y()), (int) Math.round(middle.z()));
        parts.labels().values()[at] = lesion.label();
        return lesion;
    }

    /** Replaces one material by another in a prism, whose outline is where {@code distance} is 0. */
    private void extrude(DoubleBinaryOperator distance, double fromZ, double toZ, Tissue old, Tissue material) {
        prism(distance, fromZ, toZ, (share, at) -> replace(at, share, old, material));
    }

    /** Gives each voxel of a prism's slices with the share of it that is inside. */
    private void prism(DoubleBinaryOperator distance, double fromZ, double toZ, ObjIntConsumer<Double> voxel) {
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
                voxel.accept(areas[at] * length, k * slice + at);
            }
        }
    }

    static double coverage(DoubleBinaryOperator distance, Vec3 voxel, double voxelMm) {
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
