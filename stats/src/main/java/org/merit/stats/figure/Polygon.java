package org.merit.stats.figure;

import org.merit.stats.study.Reading;

/**
 * The operating characteristic of two samples, not yet divided by their totals. It starts at the origin, and each
 * distinct rating, from the highest down, is a <i>level</i> that moves it across and up by the gains rated so. Its
 * area is therefore the sum of gain(x) gain(y) psi(x, y) over all pairs. Every rank-based figure is read off it.
 *
 * <p>The items of both samples are numbered together, from the highest rating down. Vertex i is where level i starts.
 */
final class Polygon {
    private final Sample across;
    private final Sample up;
    private final int[] owners;
    private final int[] levels;
    private final double[] stepsAcross;
    private final double[] stepsUp;
    private final double[] xs;
    private final double[] ys;
    private final double[] areas;
    private int levelCount;
    private double lowest = Double.NaN;

    Polygon(Sample across, Sample up) {
        this.across = across;
        this.up = up;
        double[] ratings = across.ratingsWith(up);
        owners = new int[ratings.length];
        levels = new int[ratings.length];
        stepsAcross = new double[ratings.length];
        stepsUp = new double[ratings.length];
        xs = new double[ratings.length + 1];
        ys = new double[ratings.length + 1];
        areas = new double[ratings.length + 1];
        int[] order = Order.descending(ratings);
        for (int item = 0; item < order.length; item++) {
            append(item, order[item], ratings[order[item]]);
        }
    }

    private void append(int item, int index, double rating) {
        if (index < across.size()) {
            owners[item] = across.owner(index);
            stepsAcross[item] = across.gain(index);
        } else {
            owners[item] = up.owner(index - across.size());
            stepsUp[item] = up.gain(index - across.size());
        }
        if (rating != lowest) {
            lowest = rating;
            xs[levelCount + 1] = xs[levelCount];
            ys[levelCount + 1] = ys[levelCount];
            levelCount++;
        }
        int i = levelCount - 1;
        levels[item] = i;
        xs[i + 1] += stepsAcross[item];
        ys[i + 1] += stepsUp[item];
        areas[i + 1] = areas[i] + (xs[i + 1] - xs[i]) * (ys[i] + ys[i + 1]) / 2;
    }

    Sample across() {
        return across;
    }

    Sample up() {
        return up;
    }

    int itemCount() {
        return levels.length;
    }

    /** The case that an item came from. */
    int owner(int item) {
        return owners[item];
    }

    double stepAcross(int item) {
        return stepsAcross[item];
    }

    double stepUp(int item) {
        return stepsUp[item];
    }

    int level(int item) {
        return levels[item];
    }

    int levelCount() {
        return levelCount;
    }

    /** Whether the last level holds what was not marked. */
    boolean endsUnmarked() {
        return lowest == Reading.UNMARKED;
    }

    double x(int vertex) {
        return xs[vertex];
    }

    double y(int vertex) {
        return ys[vertex];
    }

    /** The area from the origin to a vertex. */
    double area(int vertex) {
        return areas[vertex];
    }

    /** The part of the area that comes from the pairs that an item is in. */
    double wins(int item) {
        int i = levels[item];
        return stepsAcross[item] * (ys[i] + ys[i + 1]) / 2 + stepsUp[item] * (xs[levelCount] - (xs[i] + xs[i + 1]) / 2);
    }
}
