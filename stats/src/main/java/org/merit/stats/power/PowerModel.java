package org.merit.stats.power;

/** The power of one kind of study, by its size. */
@FunctionalInterface
public interface PowerModel {
    double power(int readers, int cases);

    /** Whether power rises in teeth, as that of an exact test does, so that one more case may lower it. */
    default boolean jagged() {
        return false;
    }
}
