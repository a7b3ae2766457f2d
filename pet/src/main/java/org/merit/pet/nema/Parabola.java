package org.merit.pet.nema;

/** {@code y + slope (t - x) + bend (t - x)^2}. */
record Parabola(double x, double y, double slope, double bend) {
    /** Through three points. */
    static Parabola through(double[] x, double[] y) {
        double before = (y[1] - y[0]) / (x[1] - x[0]);
        double bend = ((y[2] - y[1]) / (x[2] - x[1]) - before) / (x[2] - x[0]);
        return new Parabola(x[1], y[1], before + bend * (x[1] - x[0]), bend);
    }

    double at(double t) {
        return y + (t - x) * (slope + bend * (t - x));
    }

    double vertex() {
        return bend == 0 ? x : x - slope / (2 * bend);
    }
}
