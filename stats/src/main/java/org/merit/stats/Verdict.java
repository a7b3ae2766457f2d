package org.merit.stats;

/** The outcome of a non-inferiority test. There is no "equal": failing to find a difference shows nothing. */
public enum Verdict {
    NON_INFERIOR("non-inferior"),
    INFERIOR("inferior"),
    INCONCLUSIVE("inconclusive");

    private final String text;

    Verdict(String text) {
        this.text = text;
    }

    /** Compares the interval of a loss against the reference with the greatest loss that is acceptable. */
    public static Verdict of(double lowerLoss, double upperLoss, double margin) {
        return upperLoss < margin ? NON_INFERIOR : lowerLoss > margin ? INFERIOR : INCONCLUSIVE;
    }

    public String text() {
        return text;
    }
}
