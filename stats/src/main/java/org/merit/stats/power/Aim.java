package org.merit.stats.power;

/** What a study is to show. */
public enum Aim {
    /** That there is a difference, by a two-sided test. */
    SUPERIORITY("superiority"),
    /** That the interval of the gain lies above minus the margin. */
    NON_INFERIORITY("non-inferiority"),
    /** That the interval of the gain lies within the margin on both sides. */
    EQUIVALENCE("equivalence");

    private final String title;

    Aim(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
