package org.merit.stats.figure;

import org.merit.stats.study.Reading;

/** A number that says how well one reader did under one method. It uses only the cases that were read. */
public interface FigureOfMerit {
    /** As in tables and after {@code --figure}, such as {@code auc}. */
    String name();

    /** For people, with its settings, such as "partial AUC (FPF 0 to 0.2)". */
    String title();

    /** The figure, or NaN where the cases read do not define it. */
    double value(Reading reading);

    /**
     * The figure without each patient in turn, by the patient's number. A patient who was not read, or whose cases
     * the figure does not {@linkplain #uses use}, leaves it unchanged.
     */
    double[] leftOut(Reading reading);

    /** Whether diseased, or normal, cases enter the figure. The jackknife runs only over patients who have such cases. */
    default boolean uses(boolean diseased) {
        return true;
    }

    default boolean higherIsBetter() {
        return true;
    }
}
