package org.merit.learn.outcome;

/** A fitted model. */
public interface Scorer {
    /** A patient's score from their standardised features. A higher score means a higher risk. */
    double score(double[] features);
}
