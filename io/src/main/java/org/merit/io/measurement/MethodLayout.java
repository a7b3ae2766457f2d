package org.merit.io.measurement;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.io.table.Column;

/** Where a table keeps each method's values. */
interface MethodLayout {
    /** The methods, in their natural order. */
    List<String> methods();

    /** What the values are, if the table says. */
    String measure();

    /** The places in {@link #methods} of those that have a cell in a row. */
    IntStream methodsIn(int row);

    /** The column that holds a method's values. */
    Column column(int method);
}
