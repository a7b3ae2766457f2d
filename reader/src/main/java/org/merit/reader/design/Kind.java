package org.merit.reader.design;

/** What a reader does with a case. */
public enum Kind {
    /** Chooses one of two or more images, with a confidence. */
    AFC,
    /** Rates the case. */
    ROC,
    /** Marks the most suspicious place, and rates it. */
    LROC,
    /** Marks and rates any number of places. */
    FROC;

    /** Whether readers answer with marks. */
    public boolean marked() {
        return this == LROC || this == FROC;
    }
}
