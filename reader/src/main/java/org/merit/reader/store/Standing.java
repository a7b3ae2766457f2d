package org.merit.reader.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a reader is.
 *
 * @param current the first turn without an answer, even during a washout; null when they are done
 * @param next the turn after it; null at the end, and during or across a washout
 * @param sessions without training
 * @param numberInSession of the current turn, from 1; of the last when they are done
 * @param resumeAt when the washout ends, during one
 */
public record Standing(
        @Nullable Turn current,
        @Nullable Turn next,
        int answered,
        int total,
        int sessions,
        int numberInSession,
        int ofSession,
        @Nullable Instant resumeAt) {}
