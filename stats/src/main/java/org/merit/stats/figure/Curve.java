package org.merit.stats.figure;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A line through points whose abscissae never fall. Arrays are shared, not copied. */
public final class Curve {
    private final double[] x;
    private final double[] y;

    public Curve(double[] x, double[] y) {
        if (x.length != y.length) {
            throw new IllegalArgumentException("A curve needs as many ordinates as abscissae");
        }
        this.x = x;
        this.y = y;
    }

    public double[] x() {
        return x;
    }

    public double[] y() {
        return y;
    }

    /** The number of points: 0 where the cases read define no curve. */
    public int size() {
        return x.length;
    }

    public double area() {
        double area = 0;
        for (int i = 1; i < x.length; i++) {
            area += (x[i] - x[i - 1]) * (y[i] + y[i - 1]) / 2;
        }
        return area;
    }

    /**
     * The curve with fewer points, for display. Of each run of points in a cell of a grid over its extent, the first and
     * last stay. So at most {@code 4 * cells + 2} of a rising curve remain, and the line moves by less than a cell.
     */
    public Curve thinned(int cells) {
        int[] columns = cellsOf(x, cells);
        int[] rows = cellsOf(y, cells);
        int[] kept = IntStream.range(0, size())
                .filter(i -> i == 0 || i == size() - 1 || !sameAround(columns, i) || !sameAround(rows, i))
                .toArray();
        return new Curve(
                Arrays.stream(kept).mapToDouble(i -> x[i]).toArray(),
                Arrays.stream(kept).mapToDouble(i -> y[i]).toArray());
    }

    private static boolean sameAround(int[] cells, int i) {
        return cells[i - 1] == cells[i] && cells[i] == cells[i + 1];
    }

    private static int[] cellsOf(double[] values, int cells) {
        double extent = Arrays.stream(values).map(Math::abs).max().orElse(0);
        return Arrays.stream(values)
                .mapToInt(value -> (int) Math.floor(cells * value / extent))
                .toArray();
    }
}
