package org.merit.stats.fit;

import org.apache.commons.numbers.gamma.Erfc;

/**
 * A number with its first and second derivatives by a few variables (forward differentiation), so that a model is
 * written once, as its formula. Jets that meet must have the same number of variables; with none, only values are kept.
 */
final class Jet {
    private static final double ROOT_HALF = Math.sqrt(0.5);
    private static final double DENSITY_AT_ZERO = 1 / Math.sqrt(2 * Math.PI);

    private final int variables;
    /** The value, the gradient, then the Hessian's lower triangle by rows. */
    private final double[] terms;

    private Jet(int variables) {
        this.variables = variables;
        terms = new double[1 + variables + variables * (variables + 1) / 2];
    }

    /** Variable number {@code index}, or a constant if there is no such variable. */
    static Jet variable(double value, int index, int variables) {
        Jet jet = new Jet(variables);
        jet.terms[0] = value;
        if (index < variables) {
            jet.terms[1 + index] = 1;
        }
        return jet;
    }

    /** The standard normal distribution function. */
    static double phi(double x) {
        return 0.5 * Erfc.value(-x * ROOT_HALF);
    }

    double value() {
        return terms[0];
    }

    double slope(int i) {
        return terms[1 + i];
    }

    /** The second derivative by variables i and j ≤ i. */
    double curvature(int i, int j) {
        return terms[1 + variables + i * (i + 1) / 2 + j];
    }

    Jet plus(Jet other) {
        return plus(1, other);
    }

    Jet minus(Jet other) {
        return plus(-1, other);
    }

    private Jet plus(double factor, Jet other) {
        Jet sum = new Jet(variables);
        for (int i = 0; i < terms.length; i++) {
            sum.terms[i] = terms[i] + factor * other.terms[i];
        }
        return sum;
    }

    /** offset + factor × this. */
    Jet affine(double offset, double factor) {
        Jet result = new Jet(variables);
        for (int i = 0; i < terms.length; i++) {
            result.terms[i] = factor * terms[i];
        }
        result.terms[0] += offset;
        return result;
    }

    Jet times(Jet other) {
        Jet product = new Jet(variables);
        product.terms[0] = value() * other.value();
        int at = 1 + variables;
        for (int i = 1; i <= variables; i++) {
            product.terms[i] = terms[i] * other.value() + value() * other.terms[i];
            for (int j = 1; j <= i; j++, at++) {
                product.terms[at] = terms[at] * other.value()
                        + value() * other.terms[at]
                        + terms[i] * other.terms[j]
                        + terms[j] * other.terms[i];
            }
        }
        return product;
    }

    Jet phi() {
        double x = value();
        double density = variables == 0 ? 0 : DENSITY_AT_ZERO * Math.exp(-x * x / 2);
        return density == 0 ? variable(phi(x), variables, variables) : through(phi(x), density, -x * density);
    }

    Jet exp() {
        double e = Math.exp(value());
        return through(e, e, e);
    }

    Jet sin() {
        double sine = Math.sin(value());
        return through(sine, Math.cos(value()), -sine);
    }

    Jet power(double exponent) {
        double x = value();
        return through(
                Math.pow(x, exponent),
                exponent * Math.pow(x, exponent - 1),
                exponent * (exponent - 1) * Math.pow(x, exponent - 2));
    }

    /** top × sin², which keeps a parameter within [0, top] and makes a maximum at either end an ordinary one. */
    Jet within(double top) {
        Jet sine = sin();
        return sine.times(sine).affine(0, top);
    }

    /** The inverse of {@link #within}. */
    static double unbounded(double value, double top) {
        return Math.asin(Math.sqrt(value / top));
    }

    /** The chain rule, for a function with this value and these two derivatives here. */
    private Jet through(double value, double first, double second) {
        Jet result = new Jet(variables);
        result.terms[0] = value;
        int at = 1 + variables;
        for (int i = 1; i <= variables; i++) {
            result.terms[i] = first * terms[i];
            for (int j = 1; j <= i; j++, at++) {
                result.terms[at] = first * terms[at] + second * terms[i] * terms[j];
            }
        }
        return result;
    }
}
