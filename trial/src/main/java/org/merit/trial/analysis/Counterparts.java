package org.merit.trial.analysis;

import java.util.Optional;
import java.util.stream.Stream;

/** Finds a figure of one run of a study in another run of it. */
public final class Counterparts {
    private Counterparts() {}

    /** Empty if the other run has no such figure, as when its images hold no liver. */
    public static Optional<Yardstick> of(Yardstick like, Analysis other) {
        return Stream.concat(other.yardsticks().stream(), other.imageFigures().stream())
                .filter(one -> one.task().equals(like.task())
                        && one.name().equals(like.name())
                        && one.measured().equals(like.measured()))
                .findFirst();
    }
}
