package org.merit.pet.listmode;

import org.merit.core.Require;
import org.merit.core.image.Vec3;

/** Lines between two points, each with a TOF bin. Projection is fastest when neighbours in the list lie close. */
public final class Lines {
    /** The most lines in one list. More are projected a list at a time. */
    public static final int MAX_SIZE = 300_000_000;

    private static final double MAX_MM = 1e5;

    /** Six numbers for each line: x, y and z of its first point, and then of its second. */
    final float[] endsMm;

    final int[] tofBins;

    /** So many lines of no length, to be {@linkplain #set set}. */
    public Lines(int size) {
        Require.between("The number of lines", size, 0, MAX_SIZE);
        endsMm = new float[6 * size];
        tofBins = new int[size];
    }

    /** TOF bin 0 is centred on the midpoint, and positive bins lie towards the second point. */
    public void set(int line, Vec3 firstMm, Vec3 secondMm, int tofBin) {
        for (int axis = 0; axis < 3; axis++) {
            Require.between("A line's first point in mm", firstMm.get(axis), -MAX_MM, MAX_MM);
            Require.between("A line's second point in mm", secondMm.get(axis), -MAX_MM, MAX_MM);
            endsMm[6 * line + axis] = (float) firstMm.get(axis);
            endsMm[6 * line + 3 + axis] = (float) secondMm.get(axis);
        }
        tofBins[line] = tofBin;
    }

    public int size() {
        return tofBins.length;
    }
}
