package org.merit.stats.nogold;

import org.apache.commons.numbers.gamma.ErfDifference;

/** A normal distribution (μ, τ) cut to [0, 1], with statistics z = (a − μ)/τ and z². */
final class TruncatedTruth implements Truth {
    private final double mu;
    private final double tau;
    private final double logNorm;
    /** The expectations of the powers of z. */
    private final double[] moments = new double[5];

    TruncatedTruth(double mu, double tau) {
        this.mu = mu;
        this.tau = tau;
        double low = -mu / tau;
        double high = (1 - mu) / tau;
        double mass = ErfDifference.value(low / Math.sqrt(2), high / Math.sqrt(2)) * Math.sqrt(Math.PI / 2);
        logNorm = Math.log(tau * mass);
        double atLow = Math.exp(-low * low / 2) / mass;
        double atHigh = Math.exp(-high * high / 2) / mass;
        moments[0] = 1;
        for (int k = 1; k < moments.length; k++) {
            moments[k] = atLow - atHigh + (k > 1 ? (k - 1) * moments[k - 2] : 0);
            atLow *= low;
            atHigh *= high;
        }
    }

    @Override
    public double shape(int index) {
        return index == 0 ? mu : tau;
    }

    @Override
    public double mean() {
        return mu + tau * moments[1];
    }

    @Override
    public double sd() {
        return tau * Math.sqrt(covariance(1, 1));
    }

    @Override
    public Truth reflected() {
        return new TruncatedTruth(1 - mu, tau);
    }

    @Override
    public double first(double a, double rest) {
        return (a - mu) / tau;
    }

    @Override
    public double second(double a, double rest) {
        double z = first(a, rest);
        return z * z;
    }

    @Override
    public double logDensity(double first, double second) {
        return -second / 2 - logNorm;
    }

    /** The score of μ is z/τ and that of ln τ is z², each less its mean; a moment moves by its covariance with it. */
    @Override
    public Derivatives along(int coordinate, double first, double second) {
        int power = coordinate + 1;
        double factor = coordinate == 0 ? 1 / tau : 1;
        return new Derivatives(
                factor * ((coordinate == 0 ? first : second) - moments[power]),
                factor * tau * covariance(1, power),
                factor * (covariance(2, power) / 2 - moments[1] * covariance(1, power)) / covariance(1, 1));
    }

    private double covariance(int power, int other) {
        return moments[power + other] - moments[power] * moments[other];
    }
}
