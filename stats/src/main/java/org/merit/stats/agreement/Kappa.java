package org.merit.stats.agreement;

/** The kinds of kappa. Each is 1 − (observed disagreement)/(disagreement by chance). */
public enum Kappa {
    /** Among all readers of a case, with chance from their pooled shares of the categories. */
    FLEISS("fleiss_kappa", "Fleiss's kappa"),
    /** Between two readers, for whom every disagreement counts alike. */
    COHEN("cohen_kappa", "Cohen's kappa"),
    /** Cohen's, where a disagreement counts as the number of steps between the categories. */
    LINEAR("linear_kappa", "linearly weighted kappa"),
    /** Cohen's, where it counts as the square of that number. */
    QUADRATIC("quadratic_kappa", "quadratically weighted kappa");

    private final String key;
    private final String title;

    Kappa(String key, String title) {
        this.key = key;
        this.title = title;
    }

    /** Its name in tables. */
    public String key() {
        return key;
    }

    public String title() {
        return title;
    }

    public boolean needsOrder() {
        return this == LINEAR || this == QUADRATIC;
    }

    int disagreement(int steps) {
        return switch (this) {
            case FLEISS, COHEN -> steps == 0 ? 0 : 1;
            case LINEAR -> Math.abs(steps);
            case QUADRATIC -> steps * steps;
        };
    }
}
