package org.merit.stats.study;

/** What readers were asked to do. */
public enum Paradigm {
    /** Rate each case. */
    ROC,
    /** Rate each case and point at its most suspicious place. */
    LROC,
    /** Mark and rate any number of places. */
    FROC
}
