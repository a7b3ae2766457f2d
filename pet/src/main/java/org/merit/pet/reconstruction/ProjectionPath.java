package org.merit.pet.reconstruction;

import org.merit.pet.projector.LineProjector;

/** How OSEM projects a line's counts. All paths have one system matrix, so their images differ by rounding alone. */
public enum ProjectionPath {
    /** For each line, whichever of the others is faster for its number of events. */
    AUTO,

    /** Each bin that holds counts, as a weighted event. */
    LIST_MODE,

    /** All of a line's bins at once. */
    SINOGRAM;

    /**
     * The lines that went each way, counted once in every iteration. Lines without counts go neither way.
     *
     * @param listMode the lines projected event by event
     * @param sinogram the lines projected whole
     */
    public record Lines(long listMode, long sinogram) {}

    boolean takesEvents(int events, LineProjector line) {
        return this == AUTO ? events <= line.breakEvenEvents() : this == LIST_MODE;
    }
}
