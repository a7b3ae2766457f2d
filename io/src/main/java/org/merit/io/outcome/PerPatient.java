package org.merit.io.outcome;

/** How the scores in several rows of one patient, such as those of their lesions, become one. */
public enum PerPatient {
    MAX,
    MEAN
}
