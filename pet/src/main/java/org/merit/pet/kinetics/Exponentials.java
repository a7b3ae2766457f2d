package org.merit.pet.kinetics;

import java.util.Arrays;

/** Convolutions of exponentials, accurate however close their rates are. */
final class Exponentials {
    /** With nodes within 1 of each other, the next term is below 1e-17. */
    private static final int TERMS = 16;

    private Exponentials() {}

    /**
     * The convolution of exp(-r s) over all the rates r, at s = t: the divided difference of the exponential. A rate
     * of 0 integrates, and a rate given twice stands for s exp(-r s).
     */
    static double convolved(double t, double... rates) {
        double[] nodes = new double[rates.length];
        double power = 1;
        for (int n = 0; n < rates.length; n++) {
            nodes[n] = -rates[n] * t;
            power *= n == 0 ? 1 : t;
        }
        Arrays.sort(nodes);
        return power * divided(nodes, 0, nodes.length - 1);
    }

    private static double divided(double[] nodes, int first, int last) {
        double span = nodes[last] - nodes[first];
        if (last - first == 1) {
            return StrictMath.exp(nodes[last]) * (span == 0 ? 1 : -StrictMath.expm1(-span) / span);
        }
        return span > 1
                ? (divided(nodes, first + 1, last) - divided(nodes, first, last - 1)) / span
                : series(nodes, first, last);
    }

    /** Taylor's series about the middle, whose terms are the complete symmetric polynomials of the nodes. */
    private static double series(double[] nodes, int first, int last) {
        double middle = (nodes[first] + nodes[last]) / 2;
        double[] terms = new double[TERMS];
        terms[0] = 1;
        for (int n = first; n <= last; n++) {
            for (int k = 1; k < TERMS; k++) {
                terms[k] += (nodes[n] - middle) * terms[k - 1];
            }
        }
        double sum = 0;
        for (int k = TERMS - 1; k > 0; k--) {
            sum = (sum + terms[k]) / (k + last - first);
        }
        sum += 1;
        for (int k = 2; k <= last - first; k++) {
            sum /= k;
        }
        return sum * StrictMath.exp(middle);
    }
}
