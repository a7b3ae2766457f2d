package org.merit.pet.projector;

import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Joseph's steps along one line in the transaxial plane: at each row of columns across the dominant axis, the two
 * columns that the line passes between and their weights. Steps run from the first to the last that touches the
 * footprint, and stay between the detectors.
 */
final class Trace {
    final int[] first;
    final int[] second;
    final float[] firstWeight;
    final float[] secondWeight;

    int steps;

    /** The distance along the line from its midpoint to step 0. */
    double startMm;

    /** The signed distance along the line from one step to the next. */
    double stepMm;

    double halfChordMm;

    private final SinogramLayout layout;
    private final Footprint footprint;
    private final Grid box;
    private boolean alongX;

    Trace(SinogramLayout layout, Footprint footprint) {
        this.layout = layout;
        this.footprint = footprint;
        box = footprint.box();
        int most = Math.max(box.nx(), box.ny());
        first = new int[most];
        second = new int[most];
        firstWeight = new float[most];
        secondWeight = new float[most];
    }

    void follow(int view, int radial) {
        double angle = layout.angle(view);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double offset = layout.offsetMm(radial);
        halfChordMm = layout.halfChordMm(radial);
        alongX = Math.abs(sin) > Math.abs(cos);
        int main = alongX ? 0 : 1;
        int cross = 1 - main;
        Vec3 toMiddle = new Vec3(offset * cos, offset * sin, 0).minus(box.origin());
        Vec3 direction = new Vec3(sin, -cos, 0);
        stepMm = box.spacingMm(main) / direction.get(main);
        double rowZeroMm = -toMiddle.get(main) / direction.get(main);
        double across = (toMiddle.get(cross) + rowZeroMm * direction.get(cross)) / box.spacingMm(cross);
        double slope = stepMm * direction.get(cross) / box.spacingMm(cross);

        double middleRow = -rowZeroMm / stepMm;
        double halfRows = halfChordMm / Math.abs(stepMm);
        int from = (int) Math.max(0, Math.ceil(middleRow - halfRows));
        int to = (int) Math.min(box.size(main) - 1, Math.floor(middleRow + halfRows));
        while (from <= to && !touches(from, across + from * slope)) {
            from++;
        }
        while (to > from && !touches(to, across + to * slope)) {
            to--;
        }
        steps = Math.max(0, to - from + 1);
        startMm = rowZeroMm + from * stepMm;
        for (int step = 0; step < steps; step++) {
            place(step, from + step, across + (from + step) * slope, box.size(cross));
        }
    }

    private boolean touches(int row, double across) {
        int near = (int) Math.floor(across);
        return alongX ? footprint.contains(row, near) || footprint.contains(row, near + 1)
                : footprint.contains(near, row) || footprint.contains(near + 1, row);
    }

    /** A column beyond the box gets no weight, and the place of its neighbour, which this line owns too. */
    private void place(int step, int row, double across, int width) {
        int near = (int) Math.floor(across);
        float fraction = (float) (across - near);
        firstWeight[step] = near >= 0 ? 1 - fraction : 0;
        secondWeight[step] = near + 1 < width ? fraction : 0;
        first[step] = column(row, Math.max(near, 0));
        second[step] = column(row, Math.min(near + 1, width - 1));
    }

    private int column(int row, int across) {
        return alongX ? row + box.nx() * across : across + box.nx() * row;
    }
}
