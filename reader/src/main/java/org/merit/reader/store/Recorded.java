package org.merit.reader.store;

import java.time.Instant;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Item;
import org.merit.reader.design.Slot;

/** A stored answer, with what it is an answer to. */
public record Recorded(Reader reader, Slot slot, Item item, Answer answer, Instant at) {}
