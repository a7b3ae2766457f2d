package org.merit.stats.mrmc;

/** How the uncertainty of readers' mean figures is estimated. */
public enum Estimator {
    /** Obuchowski-Rockette with Hillis's degrees of freedom, and one error term for all pairs of methods. */
    OR("Obuchowski-Rockette-Hillis"),
    /** The same with an error term for each pair of methods, which need not share their readers or cases. */
    OR_PAIRWISE("Obuchowski-Rockette-Hillis pairwise"),
    /** The analysis of variance of jackknife pseudovalues. */
    DBM("Dorfman-Berbaum-Metz"),
    /** Gallas's unbiased variance of the AUC. */
    USTAT("Gallas's U-statistic"),
    /** Gallas's maximum-likelihood variance, which errs on the high side. */
    USTAT_BIASED("Gallas's U-statistic, biased variance");

    private final String title;

    Estimator(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean isUStatistic() {
        return this == USTAT || this == USTAT_BIASED;
    }
}
