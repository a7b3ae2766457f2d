package org.merit.stats.estimation;

/** Independent uptakes with these means and variances. MAP and the posterior mean take them as gamma distributions. */
public final class Prior {
    private final double[] means;
    private final double[] variances;

    /** Each SD must be below its mean, so that the gamma density has a peak above zero. */
    public Prior(double[] means, double[] variances) {
        for (int k = 0; k < means.length; k++) {
            if (!(means[k] > 0 && variances[k] > 0 && variances[k] < means[k] * means[k])) {
                throw new IllegalArgumentException(
                        "No prior has the mean " + means[k] + " and variance " + variances[k]);
            }
        }
        this.means = means.clone();
        this.variances = variances.clone();
    }

    public double[] means() {
        return means.clone();
    }

    double variance(int k) {
        return variances[k];
    }

    /** A gamma density of shape a and rate b is the likelihood of a - 1 counts seen with the sensitivity b. */
    Rows asCounts() {
        Rows.Builder rows = new Rows.Builder();
        double[] rates = new double[means.length];
        for (int k = 0; k < means.length; k++) {
            rates[k] = means[k] / variances[k];
            rows.entry(k, 1);
            rows.endRow((float) (means[k] * rates[k] - 1), 0);
        }
        return rows.build(rates);
    }
}
