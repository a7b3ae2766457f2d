package org.merit.stats.mrmc;

/** How the covariances of figures over samples of patients are estimated. */
public enum Covariance {
    /** Leaves out one patient at a time; for any figure. */
    JACKKNIFE("jackknife"),
    /** From placement values, summed within patients as by Obuchowski (Biometrics 1997; 53:567); for the AUC and the EROC area. */
    DELONG("DeLong"),
    /** The U-statistic estimate; for the AUC with one case a patient. */
    UNBIASED("unbiased");

    private final String title;

    Covariance(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
