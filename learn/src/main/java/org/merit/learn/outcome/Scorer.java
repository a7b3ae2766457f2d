package org.merit.learn.outcome;

/** A fitted model. Its records are stored as they are, so a change to one is a change of the model file's format. */
public sealed interface Scorer permits Linear, Svm, RandomForest, ByHorizon {
    /** A row's score from its standardised features. A higher score means a higher risk. */
    double score(double[] features);

    /** Whether the model is whole, and made for so many features. */
    boolean takes(int features);
}
