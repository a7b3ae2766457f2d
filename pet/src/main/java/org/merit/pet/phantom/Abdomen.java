package org.merit.pet.phantom;

import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Canvas.Brush;

/** The organs below the diaphragm, in the frame of {@link BodyWall}. Each takes only the room that earlier ones left. */
final class Abdomen {
    private static final int BOWEL_LOOPS = 22;

    private final Canvas canvas;
    private final Variation variation;

    Abdomen(Canvas canvas, Variation variation) {
        this.canvas = canvas;
        this.variation = variation;
    }

    void paint() {
        paintKidney(-1, -158);
        paintKidney(1, -142);
        canvas.ellipsoid(
                variation.near(100, 42, -80, 3),
                variation.radii(23, 52, 47, 0.1),
                new Vec3(0.6, -0.8, 0),
                into(Tissue.SPLEEN));
        paintStomach();
        paintLiver();
        canvas.tube(
                13,
                8,
                into(Tissue.PANCREAS),
                new Vec3(-18, -30, -150),
                new Vec3(8, -34, -122),
                new Vec3(45, -14, -112),
                new Vec3(82, 12, -100));
        paintBowel();
    }

    /** Each lies in a pad of fat, which keeps the other organs off it. */
    private void paintKidney(int side, double z) {
        Vec3 centre = variation.near(side * 68, 36, z, 3);
        Vec3 radii = variation.radii(28, 25, 54, 0.06);
        Vec3 axis = variation.near(-side * 0.2, 0.22, 1, 0.05);
        canvas.ellipsoid(centre, radii.plus(new Vec3(4, 4, 4)), axis, into(Tissue.FAT));
        canvas.ellipsoid(centre, radii, axis, Brush.of(Tissue.KIDNEY, Tissue.FAT));
        Vec3 hilum = centre.plus(new Vec3(-side * 14, -9, 0));
        canvas.ellipsoid(hilum, new Vec3(16, 12, 24), axis, Brush.of(Tissue.FAT, Tissue.KIDNEY));
        Brush urine = Brush.of(Tissue.URINE, Tissue.KIDNEY, Tissue.FAT, Tissue.BODY);
        for (int calyx = -1; calyx <= 1; calyx++) {
            canvas.tube(
                    5, 3.5, urine, hilum, centre.plus(axis.times(24 * calyx)).plus(variation.near(side * 3, 0, 0, 2)));
        }
        canvas.tube(3, 2, urine, hilum, new Vec3(side * 42, -2, z - 55));
    }

    private void paintStomach() {
        Vec3 fundus = variation.near(58, 8, -58, 3);
        Vec3[] course = {
            fundus, variation.near(66, -30, -88, 4), variation.near(38, -56, -118, 4), new Vec3(-8, -52, -124)
        };
        double radius = 30 * variation.factor(0.12);
        canvas.tube(radius, 14, into(Tissue.STOMACH), course);
        canvas.tube(radius - 7, 6, Brush.of(Tissue.FLUID, Tissue.STOMACH), course);
        canvas.ellipsoid(course[1].plus(new Vec3(0, -14, 6)), new Vec3(26, 16, 30), Brush.of(Tissue.AIR, Tissue.FLUID));
    }

    private void paintLiver() {
        double size = variation.factor(0.05);
        canvas.ellipsoid(
                variation.near(-52, -52, -118, 3),
                variation.radii(13, 13, 30, 0.12),
                new Vec3(0.3, 0.6, 0.7),
                into(Tissue.FLUID));
        // A hollow under the liver, where the vessels enter.
        canvas.ellipsoid(new Vec3(-28, -16, -142), new Vec3(42, 44, 42), into(Tissue.FAT));
        Brush liver = into(Tissue.LIVER);
        canvas.ellipsoid(
                variation.near(-74, 0, -62, 2), variation.radii(70, 82, 66, 0).times(size), liver);
        canvas.ellipsoid(
                variation.near(-106, -4, -112, 3),
                variation.radii(34, 60, 62, 0.05).times(size),
                new Vec3(0.1, 0.1, 1),
                liver);
        canvas.ellipsoid(
                variation.near(-12, -50, -56, 3),
                variation.radii(40, 36, 78, 0.06).times(size),
                new Vec3(1, 0.05, 0.22),
                liver);
    }

    private void paintBowel() {
        Vec3[] colon = {
            new Vec3(-88, -8, -300),
            variation.near(-96, -8, -235, 4),
            variation.near(-78, -36, -186, 4),
            variation.near(-30, -60, -188, 6),
            variation.near(35, -60, -180, 6),
            variation.near(92, -36, -140, 4),
            variation.near(110, 2, -150, 3),
            variation.near(100, 14, -230, 4),
            new Vec3(70, -15, -330)
        };
        canvas.tube(21, 13, into(Tissue.BOWEL), colon);
        for (int n = 2; n < 6; n++) {
            canvas.ellipsoid(
                    colon[n].plus(new Vec3(0, -3, 0)),
                    variation.radii(15, 10, 11, 0.15),
                    Brush.of(Tissue.AIR, Tissue.BOWEL));
        }
        UniformRandomProvider random = variation.random();
        for (int loop = 0; loop < BOWEL_LOOPS; loop++) {
            Vec3[] course = new Vec3[5];
            course[0] =
                    new Vec3(random.nextDouble(-55, 80), random.nextDouble(-58, -15), random.nextDouble(-340, -175));
            Vec3 heading = Shape.direction(random);
            for (int n = 1; n < course.length; n++) {
                heading = heading.times(0.6).plus(Shape.direction(random).times(0.7));
                course[n] = course[n - 1].plus(heading.times(22));
            }
            canvas.tube(10, 10, into(Tissue.BOWEL), course);
        }
    }

    private static Brush into(Tissue tissue) {
        return Brush.of(tissue, Tissue.BODY);
    }
}
