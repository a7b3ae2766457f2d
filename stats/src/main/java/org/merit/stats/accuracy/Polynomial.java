package org.merit.stats.accuracy;

/** The least-squares line and parabola, from the means of {@link #terms}. A coefficient that x cannot settle is NaN. */
final class Polynomial {
    static final int TERMS = 7;
    private static final double COLLINEAR = 1e-12;

    private final double[] m;

    Polynomial(double[] means) {
        m = means;
    }

    static double[] terms(double x, double y) {
        return new double[] {x, x * x, x * x * x, x * x * x * x, y, x * y, x * x * y};
    }

    double meanX() {
        return m[0];
    }

    double varianceOfX() {
        return positive(m[1] - m[0] * m[0], m[1]);
    }

    double slope() {
        return (m[5] - m[0] * m[4]) / varianceOfX();
    }

    double lineAt(double x) {
        return m[4] + slope() * (x - m[0]);
    }

    /** The variance of what a line in x leaves of x². */
    double varianceOfSquare() {
        return positive(m[3] - m[1] * m[1] - slopeOfSquare() * slopeOfSquare() * varianceOfX(), m[3]);
    }

    double quadratic() {
        return (m[6] - m[1] * m[4] - slopeOfSquare() * slope() * varianceOfX()) / varianceOfSquare();
    }

    /** About the line, and about the parabola. */
    double[] squaredResiduals(double x, double y) {
        double line = y - lineAt(x);
        double curve = line - quadratic() * (x * x - m[1] - slopeOfSquare() * (x - m[0]));
        return new double[] {line * line, curve * curve};
    }

    private double slopeOfSquare() {
        return (m[2] - m[0] * m[1]) / varianceOfX();
    }

    private static double positive(double variance, double meanSquare) {
        return variance > COLLINEAR * meanSquare ? variance : Double.NaN;
    }
}
