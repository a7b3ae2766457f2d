package org.merit.measure.observer;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.gamma.Erfc;

/** The standard normal distribution, and means under it. */
final class Normal {
    private static final double REACH = 9;
    private static final double PANEL = 0.5;

    private Normal() {}

    static double cdf(double z) {
        return Erfc.value(-z / Math.sqrt(2)) / 2;
    }

    /**
     * E f(Z), by adaptive Simpson's rule, which closes in on jumps.
     *
     * @param node a place that is sure to be tried, such as the middle of a narrow window
     */
    static double mean(DoubleUnaryOperator f, double node) {
        DoubleUnaryOperator g = z -> f.applyAsDouble(z) * StrictMath.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
        double sum = 0;
        for (int panel = 0; panel < 2 * REACH / PANEL; panel++) {
            double a = node % PANEL - REACH + panel * PANEL;
            sum += simpson(g, a, PANEL, g.applyAsDouble(a), g.applyAsDouble(a + PANEL / 2), g.applyAsDouble(a + PANEL));
        }
        return sum;
    }

    private static double simpson(
            DoubleUnaryOperator g, double a, double width, double left, double middle, double right) {
        double first = g.applyAsDouble(a + width / 4);
        double second = g.applyAsDouble(a + 3 * width / 4);
        double coarse = width * (left + 4 * middle + right) / 6;
        double fine = width * (left + 4 * first + 2 * middle + 4 * second + right) / 12;
        if (!(Math.abs(fine - coarse) > 1e-10 * (1 + Math.abs(middle))) || width < 1e-10) {
            return fine + (fine - coarse) / 15;
        }
        return simpson(g, a, width / 2, left, first, middle)
                + simpson(g, a + width / 2, width / 2, middle, second, right);
    }
}
