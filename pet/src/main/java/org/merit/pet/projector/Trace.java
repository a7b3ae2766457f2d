package org.merit.pet.projector;

import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Joseph's steps along one line in the transaxial plane: at each row of columns across the dominant axis, the two
 * columns that the line passes between and their weights. Steps run from the first to the last that touches the
 * footprint, towards rising TOF bins, and stay between the detectors.
 */
final class Trace {
    final int[] first;
    final int[] second;
    final float[] firstWeight;
    final float[] secondWeight;

    int steps;

    /** The distance along the line from its midpoint to step 0. */
    double startMm;

    /** The steps from one knot to the next. Knot 0 is step 0, and the last knot is at or after the last step. */
    int knotSteps;

    int knots;

    /** Whether lines move towards their second columns as the radial bin rises. */
    boolean secondLeads;

    /** The distance along the line from one step to the next. */
    double stepMm;

    double halfChordMm;

    private final SinogramLayout layout;
    private final Footprint footprint;
    private final Grid box;
    private final int usualKnotSteps;
    private boolean alongX;

    Trace(SinogramLayout layout, Footprint footprint, int knotSteps) {
        usualKnotSteps = knotSteps;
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
        secondLeads = (alongX ? sin : cos) > 0;
        int main = alongX ? 0 : 1;
        int cross = 1 - main;
        Vec3 toMiddle = new Vec3(offset * cos, offset * sin, 0).minus(box.origin());
        Vec3 direction = new Vec3(sin, -cos, 0);
        double rowMm = box.spacingMm(main) / direction.get(main);
        stepMm = Math.abs(rowMm);
        double rowZeroMm = -toMiddle.get(main) / direction.get(main);
        double across = (toMiddle.get(cross) + rowZeroMm * direction.get(cross)) / box.spacingMm(cross);
        double slope = rowMm * direction.get(cross) / box.spacingMm(cross);

        double middleRow = -rowZeroMm / rowMm;
        double halfRows = halfChordMm / stepMm;
        int from = (int) Math.max(0, Math.ceil(middleRow - halfRows));
        int to = (int) Math.min(box.size(main) - 1, Math.floor(middleRow + halfRows));
        while (from <= to && !touches(from, across + from * slope)) {
            from++;
        }
        while (to > from && !touches(to, across + to * slope)) {
            to--;
        }
        steps = Math.max(0, to - from + 1);
        int firstRow = rowMm > 0 ? from : to;
        int advance = rowMm > 0 ? 1 : -1;
        int width = box.size(cross);
        startMm = rowZeroMm + firstRow * rowMm;
        for (int step = 0, row = firstRow; step < steps; step++, row += advance) {
            place(step, row, across + row * slope, width);
        }
        // No knot may lie beyond the detectors.
        knotSteps = startMm + (steps + usualKnotSteps - 2) * stepMm <= halfChordMm ? usualKnotSteps : 1;
        knots = steps == 0 ? 0 : (steps + knotSteps - 2) / knotSteps + 1;
    }

    private boolean touches(int row, double across) {
        int near = (int) Math.floor(across);
        return alongX
                ? footprint.contains(row, near) || footprint.contains(row, near + 1)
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
