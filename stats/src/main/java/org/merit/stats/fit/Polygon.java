package org.merit.stats.fit;

import java.util.stream.IntStream;

/** A curve from (0, 0) to (1, 1) as points joined by lines. */
final class Polygon {
    private static final int SMOOTH_STEPS = 200;

    private final double[] fpf;
    private final double[] tpf;

    Polygon(double[] fpf, double[] tpf) {
        this.fpf = fpf;
        this.tpf = tpf;
    }

    /** Points evenly spaced along a fitted curve. */
    static Polygon along(Family.Member curve) {
        Polygon polygon = new Polygon(new double[SMOOTH_STEPS + 1], new double[SMOOTH_STEPS + 1]);
        for (int i = 1; i < SMOOTH_STEPS; i++) {
            double[] point = curve.fractions(curve.threshold((double) i / SMOOTH_STEPS, 0.5));
            polygon.fpf[i] = point[0];
            polygon.tpf[i] = point[1];
        }
        polygon.fpf[SMOOTH_STEPS] = 1;
        polygon.tpf[SMOOTH_STEPS] = 1;
        return polygon;
    }

    /**
     * What stands in for a fit when no operating point is inside the unit square. Points on both the left and the top
     * edge drive every model to the perfect curve. Otherwise the models are undetermined, and the points themselves serve.
     */
    static Polygon degenerate(Categories categories) {
        double[] fpf = categories.fractions(0);
        double[] tpf = categories.fractions(1);
        boolean left = IntStream.range(0, fpf.length).anyMatch(i -> fpf[i] == 0 && tpf[i] > 0);
        boolean top = IntStream.range(0, fpf.length).anyMatch(i -> tpf[i] == 1 && fpf[i] < 1);
        return left && top ? new Polygon(new double[] {0, 0, 1}, new double[] {0, 1, 1}) : new Polygon(fpf, tpf);
    }

    double area() {
        double sum = 0;
        for (int i = 1; i < fpf.length; i++) {
            sum += (fpf[i] - fpf[i - 1]) * (tpf[i] + tpf[i - 1]) / 2;
        }
        return sum;
    }

    double[] fpf() {
        return fpf.clone();
    }

    double[] tpf() {
        return tpf.clone();
    }
}
