package org.merit.pet.projector;

/** The line integrals of one image. Each thread needs its own. */
@FunctionalInterface
public interface Projected {
    /** Says whether a line holds anything, and if so sets {@code out} to it. Ask for a view's lines in order from 0. */
    boolean next(int view, int radial, LineBins out);
}
