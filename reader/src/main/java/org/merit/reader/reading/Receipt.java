package org.merit.reader.reading;

import org.jspecify.annotations.Nullable;

/**
 * Says that an answer is on disk.
 *
 * @param feedback in the training block only
 */
public record Receipt(@Nullable Feedback feedback, State state) {}
