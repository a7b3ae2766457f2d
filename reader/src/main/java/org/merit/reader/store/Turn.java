package org.merit.reader.store;

import org.merit.reader.design.Slot;

/**
 * A place in a reader's sequence, under the name that their browser knows it by.
 *
 * @param key random, and renewed when the study changes
 */
public record Turn(String key, Slot slot, boolean answered) {}
