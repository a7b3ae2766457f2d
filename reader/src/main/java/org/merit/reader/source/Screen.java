package org.merit.reader.source;

import java.util.List;
import org.merit.reader.design.Block;

/** An item before its images are loaded: one row, or the alternatives of a forced choice with the right one first. */
record Screen(String id, List<Row> rows) {
    Row first() {
        return rows.get(0);
    }

    String method() {
        return first().method();
    }

    Block block() {
        return first().block();
    }

    Screen in(Block block) {
        return new Screen(id, rows.stream().map(row -> row.in(block)).toList());
    }
}
