package org.merit.core.result;

import java.util.List;

/** Estimates with intervals, one a line, against the value that means no effect (0 for differences). */
public record Forest(String title, String axisLabel, List<Row> rows, double noEffect) implements Chart.Panel {
    public Forest {
        rows = List.copyOf(rows);
    }

    /** One line. Undefined numbers are NaN. */
    public record Row(String label, double estimate, double lower, double upper) {}
}
