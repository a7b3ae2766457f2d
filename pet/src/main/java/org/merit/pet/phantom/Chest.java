package org.merit.pet.phantom;

import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Canvas.Brush;
import org.merit.pet.phantom.Canvas.Section;

/** The lungs, heart, great vessels and airways, in the frame of {@link BodyWall}. */
final class Chest {
    private static final Profile LEFT_LUNG = new Profile(2.6, new double[][] {
        {-100, 84, 0, 68, 98},
        {0, 81, 0, 70, 98},
        {70, 74, 2, 67, 92},
        {125, 64, 9, 52, 71},
        {160, 52, 15, 35, 46},
        {180, 44, 18, 22, 27},
        {189, 41, 19, 6, 8}
    });
    private static final Brush MEDIASTINUM = Brush.of(Tissue.BODY, Tissue.LUNG);
    private static final Brush VESSEL = Brush.of(Tissue.BLOOD, Tissue.BODY, Tissue.LUNG);

    private final Canvas canvas;
    private final Variation variation;

    Chest(Canvas canvas, Variation variation) {
        this.canvas = canvas;
        this.variation = variation;
    }

    void paint() {
        paintLungs();
        paintHeart();
        paintVessels();
        paintAirways();
    }

    /** The lungs are what the two domes of the diaphragm and the mediastinum leave of the chest. */
    private void paintLungs() {
        double breath = variation.shift(6);
        for (int side = -1; side <= 1; side += 2) {
            double x = side;
            canvas.loft(
                    -100,
                    189,
                    z -> {
                        Section lung = LEFT_LUNG.at(z);
                        return new Section(x * lung.x(), lung.y(), lung.halfX(), lung.halfY(), lung.power());
                    },
                    Brush.of(Tissue.LUNG, Tissue.BODY));
            Vec3 dome = variation.near(side * 58, -12, (side < 0 ? -110 : -124) + breath, 2.5);
            canvas.ellipsoid(dome, new Vec3(102, 118, 110), MEDIASTINUM);
        }
        canvas.ellipsoid(new Vec3(0, -8, 70), new Vec3(36, 58, 125), MEDIASTINUM);
    }

    private void paintHeart() {
        Vec3 centre = variation.near(20, -34, 20, 3);
        Vec3 apex = variation.near(0.68, -0.58, -0.42, 0.07);
        double size = 1 + variation.shift(0.06);
        canvas.ellipsoid(centre, new Vec3(50, 50, 72).times(size), apex, MEDIASTINUM);
        Vec3 ventricle = centre.plus(new Vec3(23, -2, -6).times(size));
        canvas.ellipsoid(
                centre.plus(new Vec3(-8, -20, -4).times(size)), new Vec3(27, 34, 46).times(size), apex, VESSEL);
        canvas.ellipsoid(centre.plus(new Vec3(-42, 6, 4).times(size)), new Vec3(24, 26, 32).times(size), VESSEL);
        canvas.ellipsoid(centre.plus(new Vec3(-12, 38, 26).times(size)), new Vec3(32, 20, 24).times(size), VESSEL);
        double wall = 10 + variation.shift(1);
        Vec3 outer = new Vec3(33, 33, 50).times(size);
        canvas.ellipsoid(ventricle, outer, apex, Brush.of(Tissue.MYOCARDIUM, Tissue.BODY, Tissue.LUNG, Tissue.BLOOD));
        Brush chamber = Brush.of(Tissue.BLOOD, Tissue.MYOCARDIUM);
        canvas.ellipsoid(ventricle, outer.minus(new Vec3(wall, wall, wall)), apex, chamber);
        // The wall is open at the valves.
        canvas.ellipsoid(ventricle.minus(apex.times(42 * size)), new Vec3(26, 26, 22).times(size), apex, chamber);
    }

    private void paintVessels() {
        double aorta = 15 * (1 + variation.shift(0.07));
        canvas.tube(
                aorta,
                0.8 * aorta,
                VESSEL,
                new Vec3(4, -22, 48),
                new Vec3(-8, -28, 85),
                new Vec3(-5, -22, 118),
                new Vec3(10, -4, 134),
                new Vec3(23, 22, 130),
                new Vec3(28, 40, 105),
                new Vec3(28, 40, 60));
        canvas.tube(
                0.8 * aorta,
                0.55 * aorta,
                VESSEL,
                new Vec3(28, 40, 60),
                new Vec3(22, 26, -20),
                new Vec3(10, 8, -100),
                new Vec3(8, -8, -180),
                new Vec3(5, -11, -240));
        canvas.tube(13, 12, VESSEL, new Vec3(18, -48, 50), new Vec3(24, -30, 85), new Vec3(18, -6, 98));
        canvas.tube(10, 9, VESSEL, new Vec3(-26, -20, 45), new Vec3(-28, -14, 140));
        canvas.tube(
                12,
                10,
                VESSEL,
                new Vec3(-24, -6, 5),
                new Vec3(-25, 4, -80),
                new Vec3(-21, -2, -170),
                new Vec3(-16, -6, -250));
        for (int side = -1; side <= 1; side += 2) {
            Vec3 hilum = variation.near(side * 48, 10, 84, 2);
            canvas.tube(11, 8, VESSEL, new Vec3(18, -6, 98), hilum);
            canvas.tube(7, 2.5, VESSEL, hilum, variation.near(side * 62, 30, 42, 3));
            canvas.tube(5, 2.5, VESSEL, hilum, variation.near(side * 56, 6, 116, 3));
            canvas.tube(6, 3, VESSEL, new Vec3(side * 22, 8, 50), variation.near(side * 58, 8, 56, 3));
            canvas.tube(
                    7,
                    6,
                    Brush.of(Tissue.BLOOD, Tissue.BODY, Tissue.MUSCLE, Tissue.FAT),
                    new Vec3(side * 12, -14, 135),
                    new Vec3(side * 27, -10, 200),
                    new Vec3(side * 28, -12, BodyWall.TOP));
            canvas.tube(
                    8, 6, VESSEL, new Vec3(0, -9, -245), new Vec3(side * 30, -2, -295), new Vec3(side * 48, -22, -370));
        }
    }

    private void paintAirways() {
        canvas.tube(
                6,
                6,
                Brush.of(Tissue.SOFT_TISSUE, Tissue.BODY, Tissue.MUSCLE, Tissue.LUNG),
                new Vec3(2, -8, 240),
                new Vec3(4, 18, 150),
                new Vec3(3, 26, 60),
                new Vec3(8, 12, -10),
                new Vec3(28, 0, -40));
        Brush air = Brush.of(Tissue.AIR);
        Vec3 carina = new Vec3(-3, 14, 102);
        for (int side = -1; side <= 1; side += 2) {
            canvas.ellipsoid(new Vec3(side * 15, -20, 212), new Vec3(8, 9, 21), Brush.of(Tissue.THYROID));
            canvas.tube(7, 4.5, air, carina, new Vec3(side * 42, 22, 76));
        }
        canvas.tube(8.5, 8.5, air, carina, new Vec3(-2, -2, 160), new Vec3(0, -23, 215), new Vec3(0, -28, 280));
    }
}
