package org.merit.pet.phantom;

import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Canvas.Brush;

/**
 * What a whole body has beyond a torso, in the frame of {@link BodyWall}: a head, a bladder and thighs. They are plain
 * shapes, whose purpose is to attenuate, to scatter and to hold their share of the activity.
 */
record BodyEnds(Canvas canvas) {
    /** Mid-thigh. */
    static final double BOTTOM = -630;

    /** The top of the tallest head. */
    static final double TOP = 500;

    private static final Vec3 HEAD = new Vec3(0, -12, 368);
    private static final Vec3 HEAD_RADII = new Vec3(76, 96, 88);

    /** Comes after the torso's own parts. */
    void paint(double fatMm) {
        for (int side = -1; side <= 1; side += 2) {
            thigh(side, fatMm + 2, Brush.of(Tissue.SKIN, Tissue.AIR));
            thigh(side, fatMm, Brush.of(Tissue.FAT, Tissue.SKIN));
            thigh(side, 0, Brush.of(Tissue.MUSCLE, Tissue.FAT));
            canvas.tube(
                    20, 14, Brush.of(Tissue.BONE), new Vec3(side * 95, 5, -400), new Vec3(side * 88, 0, BOTTOM - 100));
        }
        canvas.ellipsoid(new Vec3(0, -28, -385), new Vec3(36, 32, 28), Brush.of(Tissue.URINE, Tissue.BODY));
        head(0, Brush.of(Tissue.SKIN, Tissue.AIR));
        head(2, Brush.of(Tissue.MUSCLE, Tissue.SKIN, Tissue.FAT));
        Vec3 brain = HEAD.plus(new Vec3(0, 2, 18));
        canvas.ellipsoid(brain, new Vec3(70, 88, 65), Brush.of(Tissue.BONE));
        canvas.ellipsoid(brain, new Vec3(64, 82, 59), Brush.of(Tissue.BRAIN));
    }

    private void thigh(int side, double coverMm, Brush brush) {
        canvas.tube(
                76 + coverMm, 56 + coverMm, brush, new Vec3(side * 82, 6, -440), new Vec3(side * 88, 0, BOTTOM - 100));
    }

    private void head(double depthMm, Brush brush) {
        canvas.ellipsoid(HEAD, HEAD_RADII.minus(new Vec3(depthMm, depthMm, depthMm)), brush);
    }
}
