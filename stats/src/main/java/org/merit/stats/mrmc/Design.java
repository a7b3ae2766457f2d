package org.merit.stats.mrmc;

/** Who read what under which method. */
public enum Design {
    FULLY_CROSSED("fully crossed"),
    READERS_IN_METHODS("readers nested in methods"),
    CASES_IN_METHODS("cases nested in methods"),
    CASES_IN_READERS("cases nested in readers"),
    PARTLY_CROSSED("split-plot or with missing reads");

    private final String title;

    Design(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
