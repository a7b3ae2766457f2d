package org.merit.pet.phantom;

import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Canvas.Brush;
import org.merit.pet.phantom.Canvas.Section;

/**
 * The torso's skin, fat, muscle and skeleton, in the median body's millimetres. The top of the liver is at z = 0.
 * The cavity is left as {@link Tissue#BODY}, for the organs to fill.
 */
final class BodyWall {
    static final double BOTTOM = -450;
    static final double TOP = 350;

    /** The outside of the muscles. */
    static final Profile TRUNK = new Profile(2.5, new double[][] {
        {-360, 0, 6, 160, 102},
        {-270, 0, 2, 147, 96},
        {-190, 0, 0, 142, 97},
        {-100, 0, 0, 151, 103},
        {0, 0, 0, 154, 106},
        {80, 0, 2, 158, 103},
        {140, 0, 8, 166, 90},
        {185, 0, 14, 160, 70},
        {212, 0, 14, 112, 57},
        {236, 0, 8, 60, 52},
        {265, 0, 2, 50, 52},
        {320, 0, -8, 60, 68}
    });

    static final Profile CAVITY = new Profile(2.4, new double[][] {
        {-360, 0, -8, 75, 68},
        {-270, 0, -10, 112, 70},
        {-190, 0, -6, 123, 78},
        {-100, 0, -2, 136, 88},
        {0, 0, -1, 137, 90},
        {70, 0, 2, 127, 85},
        {125, 0, 8, 110, 70},
        {165, 0, 14, 84, 49},
        {195, 0, 16, 48, 28}
    });

    /** The vertebral bodies. */
    static final Profile SPINE = new Profile(2.2, new double[][] {
        {-360, 0, 66, 16, 10},
        {-290, 0, 32, 26, 17},
        {-220, 0, 18, 24, 18},
        {-120, 0, 34, 21, 17},
        {0, 0, 48, 18, 16},
        {80, 0, 49, 15, 14},
        {150, 0, 36, 15, 11},
        {210, 0, 12, 13, 9},
        {300, 0, 0, 11, 8}
    });

    private static final double SKIN_MM = 2;
    private static final Brush BONE = Brush.of(Tissue.BONE);
    private static final Brush BURIED_BONE = Brush.of(Tissue.BONE, Tissue.MUSCLE, Tissue.BODY, Tissue.FAT);

    private final Canvas canvas;

    BodyWall(Canvas canvas) {
        this.canvas = canvas;
    }

    /** Fat is thickest over the belly and thinnest at the neck. */
    static Section skin(double z, double fatMm) {
        return TRUNK.at(z).grown(fatMm * (1 - Math.max(-0.2, Math.min(0.55, z / 450))));
    }

    void paintLayers(double fatMm, double breastMm) {
        paintSurface(fatMm, breastMm, 0, Brush.of(Tissue.SKIN));
        paintSurface(fatMm, breastMm, SKIN_MM, Brush.of(Tissue.FAT));
        Brush muscle = Brush.of(Tissue.MUSCLE);
        canvas.loft(BOTTOM, TOP, TRUNK::at, muscle);
        for (int side = -1; side <= 1; side += 2) {
            arm(side, 0, muscle);
        }
        // The plane of fat between the chest wall and the muscles of the shoulder girdle.
        canvas.loft(20, 195, z -> CAVITY.at(z).grown(11 + z / 16), Brush.of(Tissue.FAT, Tissue.MUSCLE));
        canvas.loft(20, 198, z -> CAVITY.at(z).grown(10), muscle);
        canvas.loft(BOTTOM, 195, CAVITY::at, Brush.of(Tissue.BODY));
        for (int side = -1; side <= 1; side += 2) {
            double x = side;
            canvas.loft(
                    BOTTOM,
                    200,
                    z -> {
                        Section spine = SPINE.at(z);
                        return new Section(
                                x * spine.halfX() * 1.3,
                                spine.y() + spine.halfY() + 24,
                                spine.halfX() * 1.45,
                                spine.halfY() + 6,
                                2.2);
                    },
                    Brush.of(Tissue.MUSCLE, Tissue.BODY));
            canvas.tube(
                    7,
                    20,
                    muscle,
                    new Vec3(side * 25, 38, -120),
                    new Vec3(side * 38, 20, -220),
                    new Vec3(side * 62, 2, -330));
        }
    }

    void paintSkeleton() {
        paintSpine();
        canvas.loft(
                5,
                160,
                z -> {
                    Section cavity = CAVITY.at(z);
                    return new Section(0, cavity.y() - cavity.halfY() - 5, z > 120 ? 24 : 14, 6, 3);
                },
                BONE);
        for (int side = -1; side <= 1; side += 2) {
            for (int rib = 0; rib < 12; rib++) {
                paintRib(side, rib);
            }
            canvas.tube(
                    9,
                    6,
                    BURIED_BONE,
                    new Vec3(side * 20, -42, 166),
                    new Vec3(side * 70, -30, 186),
                    new Vec3(side * 118, 8, 204));
            canvas.ellipsoid(
                    new Vec3(side * 112, 66, 125),
                    new Vec3(4.5, 62, 46),
                    new Vec3(side * 0.8, -0.6, 0),
                    Brush.of(Tissue.BONE, Tissue.MUSCLE, Tissue.FAT));
            canvas.ellipsoid(new Vec3(side * 142, 14, 190), new Vec3(22, 22, 22), BONE);
            canvas.tube(13, 10, BONE, new Vec3(side * 142, 14, 190), new Vec3(side * 146, -14, TOP));
            canvas.ellipsoid(
                    new Vec3(side * 92, 34, -315), new Vec3(8, 62, 66), new Vec3(side * 0.66, -0.75, 0), BURIED_BONE);
        }
    }

    private void paintSurface(double fatMm, double breastMm, double depthMm, Brush brush) {
        canvas.loft(BOTTOM, TOP, z -> skin(z, fatMm).grown(-depthMm), brush);
        for (int side = -1; side <= 1; side += 2) {
            arm(side, 0.5 * fatMm + SKIN_MM - depthMm, brush);
            Vec3 radii = new Vec3(62 - depthMm, 26 + breastMm - depthMm, 62 - depthMm);
            canvas.ellipsoid(new Vec3(side * 82, -70 - fatMm, 45), radii, brush);
        }
    }

    private void arm(int side, double coverMm, Brush brush) {
        canvas.tube(
                48 + coverMm,
                37 + coverMm,
                brush,
                new Vec3(side * 126, 12, 150),
                new Vec3(side * 140, 10, 205),
                new Vec3(side * 146, -14, TOP));
    }

    private void paintSpine() {
        canvas.loft(BOTTOM, TOP, SPINE::at, Brush.of(Tissue.CARTILAGE));
        for (double z = -380; z < TOP; z += pitch(z)) {
            Section body = SPINE.at(z);
            double height = 0.8 * pitch(z);
            double canal = body.y() + body.halfY() + 8;
            canvas.loft(z, z + height, SPINE::at, BONE);
            canvas.loft(z + 0.3 * height, z + height, at -> new Section(0, canal, 14, 13, 2), BONE);
            canvas.tube(4.5, 4, BONE, new Vec3(0, canal + 12, z + height / 2), new Vec3(0, canal + 30, z));
            canvas.tube(
                    4.5,
                    4.5,
                    BONE,
                    new Vec3(-30, canal + 10, z + 0.7 * height),
                    new Vec3(0, canal, z + 0.7 * height),
                    new Vec3(30, canal + 10, z + 0.7 * height));
        }
        canvas.loft(-290, TOP, z -> canal(z, 8), Brush.of(Tissue.FLUID));
        canvas.loft(-140, TOP, z -> canal(z, 4.5), Brush.of(Tissue.SOFT_TISSUE));
    }

    private static Section canal(double z, double radius) {
        Section body = SPINE.at(z);
        return new Section(0, body.y() + body.halfY() + 8, radius, radius, 2);
    }

    /** The height of a vertebra and its disc. */
    private static double pitch(double z) {
        return Math.min(36, 27.5 - 0.042 * z);
    }

    /** A rib leaves the spine, falls as it runs round the cavity, and rises again as cartilage. The last two float. */
    private void paintRib(int side, int rib) {
        double top = 186 - 21 * rib - 0.45 * rib * rib;
        double fall = Math.min(85, 35 + 11 * rib);
        double end = rib < 10 ? 2.65 - 0.006 * rib * rib : 1.5 - 0.45 * (rib - 10);
        DoubleFunction<Vec3> course = angle -> {
            double z = top - fall * (Math.min(angle, end) - 0.2) / 2.4 + Math.max(0, angle - end) * 9 * rib;
            return CAVITY.at(z).grown(4.5).outline(side * angle, z);
        };
        canvas.tube(5, 5, BURIED_BONE, along(course, 0.2, end));
        if (rib < 10) {
            canvas.tube(
                    4.5,
                    4.5,
                    Brush.of(Tissue.CARTILAGE, Tissue.MUSCLE),
                    along(course, end, rib < 7 ? 3.05 : end + 0.5));
        }
    }

    private static Vec3[] along(DoubleFunction<Vec3> course, double from, double to) {
        return IntStream.rangeClosed(0, 16)
                .mapToObj(n -> course.apply(from + (to - from) * n / 16))
                .toArray(Vec3[]::new);
    }
}
