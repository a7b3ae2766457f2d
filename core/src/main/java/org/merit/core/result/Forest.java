package org.merit.core.result;

import java.util.List;

/**
 * Estimates with intervals, one a line, against the value that means no effect (0 for differences).
 *
 * @param margins where lines marked "margin" cross the axis, such as -0.05 for non-inferiority
 */
public record Forest(String title, String axisLabel, List<Row> rows, double noEffect, List<Double> margins)
        implements Chart.Panel {
    public Forest {
        rows = List.copyOf(rows);
        margins = List.copyOf(margins);
    }

    /** Without margins. */
    public Forest(String title, String axisLabel, List<Row> rows, double noEffect) {
        this(title, axisLabel, rows, noEffect, List.of());
    }

    /** One line. Undefined numbers are NaN. */
    public record Row(String label, double estimate, double lower, double upper) {}
}
