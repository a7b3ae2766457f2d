package org.merit.io.table;

import java.util.List;
import java.util.function.Consumer;

/** Rows to write, made one at a time so that a long table is never held. A cell is a number or text. */
@FunctionalInterface
public interface RowSource {
    void giveTo(Consumer<List<?>> sink);
}
