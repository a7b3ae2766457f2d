package org.merit.stats.figure;

import java.util.Arrays;
import org.merit.stats.study.Cases;

/**
 * Follows a {@link Polygon} from the origin to a given abscissa, with or without one patient. Taking a patient out
 * shortens the levels that hold the patient's ratings and shifts the stretches between them, so a walk costs a step
 * for each of those ratings and one binary search. Results are scaled to the unit square, and are NaN if a sample is
 * empty.
 */
final class Walk {
    /** In place of a patient's number: leave nobody out. */
    static final int NOBODY = -1;

    private static final int END = -1;

    private final Polygon polygon;
    // Each patient's items as a linked list, from the highest rating down.
    private int[] firstItems = {};
    private int[] nextItems = {};
    private double[] widths = {};
    private double[] heights = {};

    private double bound;
    private double width;
    private double height;
    private double x;
    private double y;
    private double area;

    Walk(Polygon polygon) {
        this.polygon = polygon;
    }

    /** The area from 0 to a bound. */
    double area(int without, double upTo) {
        walk(without, upTo);
        return width > 0 && height > 0 ? area / (width * height) : Double.NaN;
    }

    /** The ordinate at an abscissa; the lowest, where the polygon is vertical. */
    double ordinate(int without, double at) {
        walk(without, at);
        return width > 0 && height > 0 ? y / height : Double.NaN;
    }

    private void walk(int without, double upTo) {
        if (without != NOBODY && firstItems.length == 0) {
            listByPatient();
        }
        bound = upTo;
        width = without == NOBODY ? polygon.across().total() : widths[without];
        height = without == NOBODY ? polygon.up().total() : heights[without];
        x = 0;
        y = 0;
        area = 0;
        int vertex = 0;
        int item = without == NOBODY ? END : firstItems[without];
        while (item != END && !reaches(x)) {
            int level = polygon.level(item);
            follow(vertex, level);
            double across = polygon.x(level + 1) - polygon.x(level);
            double up = polygon.y(level + 1) - polygon.y(level);
            for (; item != END && polygon.level(item) == level; item = nextItems[item]) {
                across -= polygon.stepAcross(item);
                up -= polygon.stepUp(item);
            }
            step(across, up);
            vertex = level + 1;
        }
        follow(vertex, polygon.levelCount());
    }

    // A quotient, since 7 / 25.0 == 0.28 but 0.28 * 25 > 7, which would climb a vertical segment at the bound.
    private boolean reaches(double abscissa) {
        return abscissa / width >= bound;
    }

    /** Moves along an untouched stretch of the polygon, or as much of it as lies before the bound. */
    private void follow(int from, int to) {
        if (reaches(x)) {
            return;
        }
        double shift = x - polygon.x(from);
        int last = reaches(polygon.x(to) + shift) ? lastBeforeBound(from, to, shift) : to;
        double across = polygon.x(last) - polygon.x(from);
        area += polygon.area(last) - polygon.area(from) + across * (y - polygon.y(from));
        x += across;
        y += polygon.y(last) - polygon.y(from);
        if (last < to) {
            step(polygon.x(last + 1) - polygon.x(last), polygon.y(last + 1) - polygon.y(last));
        }
    }

    private int lastBeforeBound(int from, int to, double shift) {
        int before = from;
        int beyond = to;
        while (beyond - before > 1) {
            int middle = (before + beyond) >>> 1;
            if (reaches(polygon.x(middle) + shift)) {
                beyond = middle;
            } else {
                before = middle;
            }
        }
        return before;
    }

    /** Moves along one segment, cut at the bound. Afterwards x lies at the segment's end, to show that it was reached. */
    private void step(double across, double up) {
        if (reaches(x)) {
            return;
        }
        double part = (x + across) / width > bound ? (bound * width - x) / across : 1;
        area += part * across * (y + part * up / 2);
        x += across;
        y += part * up;
    }

    private void listByPatient() {
        Cases cases = polygon.across().cases();
        widths = polygon.across().totalsLeftOut();
        heights = polygon.up().totalsLeftOut();
        firstItems = new int[cases.patientCount()];
        Arrays.fill(firstItems, END);
        nextItems = new int[polygon.itemCount()];
        for (int item = nextItems.length - 1; item >= 0; item--) {
            int patient = cases.patient(polygon.owner(item));
            nextItems[item] = firstItems[patient];
            firstItems[patient] = item;
        }
    }
}
