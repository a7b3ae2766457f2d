package org.merit.reader.results;

import java.util.List;
import org.merit.reader.store.ReaderProgress;

/**
 * A reader with their answers.
 *
 * @param reads of both blocks, in the order of reading
 */
record Participant(ReaderProgress progress, List<Read> reads) {
    String name() {
        return progress.reader().name();
    }

    boolean scripted() {
        return progress.reader().scripted();
    }

    boolean finished() {
        return reads.size() >= progress.total();
    }

    List<Read> test() {
        return reads.stream().filter(Read::test).toList();
    }

    List<Read> training() {
        return reads.stream().filter(read -> !read.test()).toList();
    }

    String status() {
        if (finished()) {
            return "finished";
        }
        if (progress.reader().revoked()) {
            return "revoked";
        }
        if (progress.resumeAt() != null) {
            return "washout";
        }
        return reads.isEmpty() ? "not started" : "reading";
    }
}
