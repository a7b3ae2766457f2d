package org.merit.stats.mrmc;

/** What counts as a random sample, and so what the conclusions extend to. */
public enum Generalize {
    BOTH("readers and cases random"),
    CASES("readers fixed and cases random"),
    READERS("readers random and cases fixed");

    private final String title;

    Generalize(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
