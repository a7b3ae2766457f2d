package org.merit.reader.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a reader has come.
 *
 * @param session of the next answer, 0 in training; the last when they are done
 * @param sessions without training
 * @param resumeAt when the washout ends, during one
 * @param readingMs summed over their answers
 */
public record ReaderProgress(
        Reader reader,
        int answered,
        int total,
        int session,
        int sessions,
        @Nullable Instant lastAnswer,
        @Nullable Instant resumeAt,
        long readingMs) {}
