package org.merit.core;

/** Hears how far a job has come. It may be called from any thread. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, fraction) -> {};

    /** The job is in the named stage, and {@code fraction} (0 to 1) of its whole time has passed. */
    void update(String stage, double fraction);

    /** The listener for a part of the job that runs from one fraction of it to another. */
    default Progress part(double from, double to) {
        return (stage, fraction) -> update(stage, from + (to - from) * fraction);
    }
}
