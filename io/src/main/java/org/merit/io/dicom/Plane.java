package org.merit.io.dicom;

import org.merit.core.image.Vec3;

/** The directions of rising column and row index in a slice, and the steps along them. */
record Plane(Vec3 across, Vec3 down, double acrossMm, double downMm) {
    private static final double SQUARENESS = 0.001;

    static Plane of(Slice slice) {
        Dataset oriented = slice.holder(Tag.IMAGE_ORIENTATION_PATIENT);
        double[] cosines = oriented.numbers(Tag.IMAGE_ORIENTATION_PATIENT, 6);
        Vec3 across = new Vec3(cosines[0], cosines[1], cosines[2]);
        Vec3 down = new Vec3(cosines[3], cosines[4], cosines[5]);
        if (!(Math.abs(across.length() - 1) < 0.01
                && Math.abs(down.length() - 1) < 0.01
                && Math.abs(across.dot(down)) <= SQUARENESS)) {
            throw oriented.fault(
                    Tag.IMAGE_ORIENTATION_PATIENT, "is not two directions at right angles. Export the file again.");
        }
        Dataset spaced = slice.holder(Tag.PIXEL_SPACING);
        double[] spacing = spaced.numbers(Tag.PIXEL_SPACING, 2);
        if (!(Math.min(spacing[0], spacing[1]) >= 1e-6 && Math.max(spacing[0], spacing[1]) <= 1e4)) {
            throw spaced.fault(Tag.PIXEL_SPACING, "is not a possible size in mm. Export the file again.");
        }
        return new Plane(across.times(1 / across.length()), down.times(1 / down.length()), spacing[1], spacing[0]);
    }

    Vec3 normal() {
        Vec3 normal = across.cross(down);
        return normal.times(1 / normal.length());
    }

    Vec3 stepI() {
        return across.times(acrossMm);
    }

    Vec3 stepJ() {
        return down.times(downMm);
    }

    double pixelMm() {
        return Math.min(acrossMm, downMm);
    }

    /** Whether the far corners of a slice of this size lie within a tenth of a pixel in both planes. */
    boolean matches(Plane other, int columns, int rows) {
        return stepI().minus(other.stepI()).length() * columns <= 0.1 * pixelMm()
                && stepJ().minus(other.stepJ()).length() * rows <= 0.1 * pixelMm();
    }
}
