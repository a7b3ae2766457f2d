package org.merit.pet.kinetics;

import org.merit.core.Require;

/**
 * A tissue of two compartments: C1' = k1 Cp - (k2 + k3) C1 + k4 C2 and C2' = k3 C1 - k4 C2. It is seen as
 * (1 - vB)(C1 + C2) + vB Cblood. With k3 = 0 it is one compartment.
 *
 * @param k1 ml of plasma per ml of tissue per minute; the other rates are per minute
 * @param vB the share of the volume that is blood
 */
public record Rates(double k1, double k2, double k3, double k4, double vB) {
    public Rates {
        Require.between("k1", k1, 0, 1e30);
        Require.between("k2", k2, 0, 1000);
        Require.between("k3", k3, 0, 1000);
        Require.between("k4", k4, 0, 1000);
        Require.between("vb", vB, 0, 1);
    }

    /** The rates whose tissue is the input convolved with first exp(-beta1 t) + second exp(-beta2 t), (1 - vB) included. */
    static Rates ofExponentials(double first, double beta1, double second, double beta2, double vB) {
        double sum = first + second;
        if (first == 0 || second == 0) {
            return new Rates(sum / (1 - vB), sum == 0 ? 0 : first == 0 ? beta2 : beta1, 0, 0, vB);
        }
        double k2 = (first * beta1 + second * beta2) / sum;
        if (k2 == 0) {
            return new Rates(sum / (1 - vB), 0, 0, 0, vB);
        }
        double k3 = first / sum * (second / sum) * (beta2 - beta1) * (beta2 - beta1) / k2;
        return new Rates(sum / (1 - vB), k2, k3, beta1 * beta2 / k2, vB);
    }

    /** The net influx into the second compartment, k1 k3 / (k2 + k3); k1 if nothing leaves the first. */
    public double ki() {
        return k2 == 0 ? k1 : k1 * k3 / (k2 + k3);
    }

    /** The total volume of distribution, (k1 / k2)(1 + k3 / k4); infinite if the tracer is trapped. */
    public double vt() {
        return k1 == 0 ? 0 : k1 / k2 * (1 + (k3 == 0 ? 0 : k3 / k4));
    }

    /** The mean in each frame of what is seen. */
    public double[] means(Blood blood, Frames frames) {
        double gap = Math.sqrt((k2 - k4) * (k2 - k4) + k3 * (k3 + 2 * (k2 + k4)));
        boolean single = k3 == 0 || gap == 0;
        double fast = single ? k2 : (k2 + k3 + k4 + gap) / 2;
        double slowShare = single ? 0 : (fast - k2) / gap;
        double[] means = blood.plasma().convolvedMeans(frames, fast);
        double[] slow = single ? means : blood.plasma().convolvedMeans(frames, k2 * k4 / fast);
        double[] vessels = vB == 0 ? means : blood.whole().means(frames);
        for (int n = 0; n < means.length; n++) {
            means[n] = (1 - vB) * k1 * (slowShare * slow[n] + (1 - slowShare) * means[n]) + vB * vessels[n];
        }
        return means;
    }

    /** One of the rates, or what follows from them. */
    public double value(Parameter parameter) {
        return switch (parameter) {
            case K1 -> k1;
            case K2 -> k2;
            case K3 -> k3;
            case K4 -> k4;
            case VB -> vB;
            case KI -> ki();
            case VT -> vt();
            case INTERCEPT -> Double.NaN;
        };
    }
}
