package org.merit.pet.phantom;

import org.merit.pet.phantom.Canvas.Section;

/** Cross-sections that change smoothly with height, through given ones. Beyond the first and last they stay the same. */
final class Profile {
    private final double power;
    private final double[][] keys;

    /** Each key is z, x, y, half width and half depth, from the lowest up. */
    Profile(double power, double[][] keys) {
        this.power = power;
        this.keys = keys;
    }

    Section at(double z) {
        return new Section(value(1, z), value(2, z), value(3, z), value(4, z), power);
    }

    /** A cubic Hermite spline whose slopes are central differences. */
    private double value(int column, double z) {
        int n = 0;
        while (n < keys.length - 2 && z > keys[n + 1][0]) {
            n++;
        }
        double length = keys[n + 1][0] - keys[n][0];
        double t = Math.max(0, Math.min(1, (z - keys[n][0]) / length));
        double s = 1 - t;
        return s * s * ((1 + 2 * t) * keys[n][column] + t * length * slope(column, n))
                + t * t * ((1 + 2 * s) * keys[n + 1][column] - s * length * slope(column, n + 1));
    }

    private double slope(int column, int n) {
        double[] below = keys[Math.max(0, n - 1)];
        double[] above = keys[Math.min(keys.length - 1, n + 1)];
        return (above[column] - below[column]) / (above[0] - below[0]);
    }
}
