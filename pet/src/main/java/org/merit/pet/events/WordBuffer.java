package org.merit.pet.events;

/** Collects single words, and hands them on in pieces. */
public final class WordBuffer {
    private final long[] words = new long[1 << 14];
    private final Events.Sink sink;
    private int size;

    public WordBuffer(Events.Sink sink) {
        this.sink = sink;
    }

    public void add(long word) {
        words[size++] = word;
        if (size == words.length) {
            flush();
        }
    }

    public void flush() {
        sink.accept(words, size);
        size = 0;
    }
}
