package org.merit.pet.events;

/** A list of {@link Words} that passes by in pieces, so that it is never held whole. It can be read again. */
@FunctionalInterface
public interface Events {
    /** Takes the first {@code length} words of an array, which is reused afterwards. */
    @FunctionalInterface
    interface Sink {
        void accept(long[] words, int length);
    }

    void read(Sink sink);
}
