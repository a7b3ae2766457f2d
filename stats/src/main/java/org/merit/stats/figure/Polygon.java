package org.merit.stats.figure;

import java.util.Arrays;
import org.merit.stats.study.Reading;

/**
 * The operating characteristic of two samples, not yet divided by their totals. It starts at the origin, and each
 * distinct rating, from the highest down, is a <i>level</i> that moves it across and up by the gains rated so. Its
 * area is therefore the sum of gain(x) gain(y) psi(x, y) over all pairs. Every rank-based figure is read off it.
 *
 * <p>Items are numbered through the across sample and then through the up sample. Vertex i is where level i starts.
 */
final class Polygon {
    private final Sample across;
    private final Sample up;
    private final double[] ascending;
    private final int levelCount;
    private final int[] levels;
    private final double[] xs;
    private final double[] ys;
    private final double[] areas;

    Polygon(Sample across, Sample up) {
        this.across = across;
        this.up = up;
        levels = new int[across.size() + up.size()];
        ascending = new double[levels.length];
        for (int item = 0; item < levels.length; item++) {
            ascending[item] = rating(item);
        }
        levelCount = sortDistinct(ascending);
        xs = new double[levelCount + 1];
        ys = new double[levelCount + 1];
        areas = new double[levelCount + 1];
        for (int item = 0; item < levels.length; item++) {
            place(item);
        }
        for (int i = 0; i < levelCount; i++) {
            areas[i + 1] = areas[i] + xs[i + 1] * (ys[i] + ys[i + 1] / 2);
            xs[i + 1] += xs[i];
            ys[i + 1] += ys[i];
        }
    }

    /** Sorts the values, moves one of each to the front, and returns how many those are. */
    static int sortDistinct(double[] values) {
        Arrays.sort(values);
        int count = 0;
        for (double value : values) {
            if (count == 0 || value != values[count - 1]) {
                values[count++] = value;
            }
        }
        return count;
    }

    private void place(int item) {
        int level = levelCount - 1 - Arrays.binarySearch(ascending, 0, levelCount, rating(item));
        levels[item] = level;
        xs[level + 1] += stepAcross(item);
        ys[level + 1] += stepUp(item);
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

    private double rating(int item) {
        return item < across.size() ? across.rating(item) : up.rating(item - across.size());
    }

    int owner(int item) {
        return item < across.size() ? across.owner(item) : up.owner(item - across.size());
    }

    double stepAcross(int item) {
        return item < across.size() ? across.gain(item) : 0;
    }

    double stepUp(int item) {
        return item < across.size() ? 0 : up.gain(item - across.size());
    }

    int level(int item) {
        return levels[item];
    }

    int levelCount() {
        return levelCount;
    }

    /** Whether the last level holds what was not marked. */
    boolean endsUnmarked() {
        return levelCount > 0 && ascending[0] == Reading.UNMARKED;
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
        return stepAcross(item) * (ys[i] + ys[i + 1]) / 2 + stepUp(item) * (xs[levelCount] - (xs[i] + xs[i + 1]) / 2);
    }
}
