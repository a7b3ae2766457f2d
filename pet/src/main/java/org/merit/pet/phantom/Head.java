package org.merit.pet.phantom;

import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * The shape of one head and neck. Parts are given in the median head's millimetres, with the origin between the
 * thalami, and are layered by their <em>depth</em>: the distance below a surface, which is negative outside it.
 */
final class Head {
    private static final Vec3 SIZE_MM = new Vec3(188, 228, 230);
    private static final Vec3 MIDDLE = new Vec3(0, 0, -15);
    private static final Vec3 CEREBRUM = new Vec3(0, 0, 12);
    private static final double CORTEX_MM = 3.4;
    private static final double SULCUS_DEPTH_MM = 13;
    private static final double HALF_GAP_MM = 0.6;

    /** The heights above the brain at which the skull begins and ends, and the scalp ends. */
    private static final double CAVITY_MM = 2.5;

    private static final double SKULL_MM = 9;
    private static final double SCALP_MM = 15;

    /** Sulci lie where a sum of waves is zero, about half a wavelength apart. */
    private static final double WAVELENGTH_MM = 32;

    private static final int WAVES = 8;

    private final Vec3 stretch;
    private final double ventricles;
    private final double nuclei;
    private final double weightKg;
    private final Vec3[] waves;
    private final double[] phases;

    Head(Variation variation) {
        double size = variation.factor(0.035);
        stretch = new Vec3(variation.factor(0.02), variation.factor(0.02), variation.factor(0.02)).times(size);
        ventricles = variation.factor(0.15);
        nuclei = variation.factor(0.04);
        weightKg = Torso.WEIGHT_KG * variation.factor(0.14);
        UniformRandomProvider random = variation.random();
        waves = Stream.generate(() -> Shape.direction(random).times(2 * Math.PI / WAVELENGTH_MM))
                .limit(WAVES)
                .toArray(Vec3[]::new);
        phases = random.doubles(WAVES, 0, 2 * Math.PI).toArray();
    }

    Anatomy anatomy(double voxelMm) {
        Grid grid = Voxels.covering(SIZE_MM, MIDDLE, voxelMm);
        byte[] labels = new byte[grid.voxels()];
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                for (int i = 0; i < grid.nx(); i++) {
                    Vec3 at = grid.position(i, j, k);
                    labels[grid.index(i, j, k)] =
                            (byte) tissue(at.x() / stretch.x(), at.y() / stretch.y(), at.z() / stretch.z())
                                    .label();
                }
            }
        }
        return new Anatomy(grid, labels, Anatomy.STANDARD, null, weightKg, Vec3.ZERO);
    }

    private Tissue tissue(double x, double y, double z) {
        double side = Math.abs(x);
        double upper = depth(x, y, z - CEREBRUM.z(), 66, 84, z > CEREBRUM.z() ? 58 : 30);
        double temporal = depth(side - 40, y + 2, z + 17, 23, 46, 23);
        double cerebellum = depth(x, y - 46, z + 39, 49, 30, 23);
        double pons = depth(x, y - 4, z + 38, 14, 12, 16);
        double stem = Math.min(7 - Math.sqrt(x * x + (y - 10) * (y - 10)), -z);
        if (pons > 0) {
            return Tissue.PONS;
        }
        if (stem > 0) {
            return Tissue.WHITE_MATTER;
        }
        double cerebrum = Math.max(upper, temporal);
        if (cerebrum > 0) {
            Tissue deep = deep(side, y, z);
            return deep != Tissue.WHITE_MATTER ? deep : mantle(new Vec3(x, y, z), cerebrum, temporal > upper);
        }
        return cerebellum > 0
                ? Tissue.CEREBELLUM
                : cover(x, y, z, Math.max(Math.max(cerebrum, cerebellum), Math.max(pons, stem)));
    }

    /** The ventricles and nuclei of a hemisphere, or white matter for any other place. */
    private Tissue deep(double side, double y, double z) {
        if (side > 34) {
            return Tissue.WHITE_MATTER;
        }
        if (depth((side - 10) / nuclei, (y - 6) / nuclei, z / nuclei, 9, 16, 10.5) > 0) {
            return Tissue.THALAMUS;
        }
        if (depth((side - 26) / nuclei, (y + 13) / nuclei, (z - 1) / nuclei, 6, 17, 11) > 0) {
            return Tissue.PUTAMEN;
        }
        if (depth((side - 14) / nuclei, (y + 25) / nuclei, (z - 9) / nuclei, 5.5, 14, 11) > 0) {
            return Tissue.CAUDATE;
        }
        double arch = 20 - y * y / 130;
        return depth((side - 7 - Math.max(0, y) / 4) / ventricles, y, (z - arch) / ventricles, 6.5, 40, 7) > 0
                ? Tissue.CSF
                : Tissue.WHITE_MATTER;
    }

    /** The cortex follows the outer surface, the fissure between the hemispheres and the sulci. */
    private Tissue mantle(Vec3 at, double depth, boolean low) {
        double pial = depth;
        if (depth(0, at.y(), at.z() - 2, 1, 44, 32) < 0) {
            pial = Math.min(pial, Math.abs(at.x()) - HALF_GAP_MM);
        }
        double beyond = Math.max(0, depth - SULCUS_DEPTH_MM);
        if (beyond < CORTEX_MM + HALF_GAP_MM) {
            double across = toSulcusMm(at, depth);
            pial = Math.min(pial, Math.sqrt(across * across + beyond * beyond) - HALF_GAP_MM);
        }
        if (pial < 0) {
            return Tissue.CSF;
        }
        return pial < CORTEX_MM ? lobe(Math.abs(at.x()), at.y(), at.z(), low) : Tissue.WHITE_MATTER;
    }

    /** The waves are read at the surface above a point, so that sulci run inwards. */
    private double toSulcusMm(Vec3 at, double depth) {
        Vec3 outwards = at.minus(CEREBRUM);
        Vec3 surface = at.plus(outwards.times(depth / outwards.length()));
        double sum = 0;
        for (int n = 0; n < WAVES; n++) {
            sum += StrictMath.cos(waves[n].dot(surface) + phases[n]);
        }
        // Over the root mean square of the sum's slope along a surface.
        return Math.abs(sum) / (2 * Math.PI / WAVELENGTH_MM * Math.sqrt(WAVES / 3.0));
    }

    private static Tissue lobe(double side, double y, double z, boolean low) {
        if (y > 52 + z / 4) {
            return Tissue.OCCIPITAL_CORTEX;
        }
        if (low || (y > -10 && z < 8 + y / 5)) {
            return Tissue.TEMPORAL_CORTEX;
        }
        if (y < z / 4 - 8) {
            return Tissue.FRONTAL_CORTEX;
        }
        return side < 12 && y > 22 ? Tissue.PRECUNEUS : Tissue.PARIETAL_CORTEX;
    }

    /** What lies outside the brain, at a negative depth below it. */
    private static Tissue cover(double x, double y, double z, double depth) {
        if (depth > -SKULL_MM) {
            return depth > -CAVITY_MM ? Tissue.CSF : z < -70 ? Tissue.BONE : Tissue.SKULL;
        }
        double face = depth(x, y + 30, z + 45, 66, 64, 72);
        double neck = Math.min(56 - Math.sqrt(x * x + (y - 16) * (y - 16)), -z);
        double skin = Math.max(depth + SCALP_MM, Math.max(face, neck));
        if (skin < 1.5) {
            return skin < 0 ? Tissue.AIR : Tissue.SKIN;
        }
        return skin < 5 ? Tissue.FAT : Tissue.MUSCLE;
    }

    /** The depth in an ellipsoid with these radii about the origin, exact to first order near its surface. */
    private static double depth(double x, double y, double z, double a, double b, double c) {
        double u = x / a;
        double v = y / b;
        double w = z / c;
        double radius = Math.sqrt(u * u + v * v + w * w);
        return radius == 0
                ? Math.min(a, Math.min(b, c))
                : radius * (1 - radius) / Math.sqrt(u * u / (a * a) + v * v / (b * b) + w * w / (c * c));
    }
}
