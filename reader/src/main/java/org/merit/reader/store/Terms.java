package org.merit.reader.store;

import org.merit.reader.design.Design;

/** What a reader's request needs of a {@link Study}. It takes the same time however many answers there are. */
public record Terms(Design design, boolean open) {}
