package org.merit.io.kinetics;

import java.util.Arrays;
import java.util.Optional;
import org.merit.io.table.Column;

/** What a column says about the blood. */
public enum BloodKind {
    /** All the activity in plasma, or the parent's alone if no parent fraction is given. */
    PLASMA("(arterial)?plasma(radioactivity|activity)?|cp|aif|input(function)?"),
    WHOLE_BLOOD("(arterial)?(whole)?blood(radioactivity|activity|pool)?|idif"),
    /** The share of the plasma's activity that is still the tracer. */
    PARENT_FRACTION("(metabolite)?parentfraction");

    private final String headings;

    BloodKind(String headings) {
        this.headings = headings;
    }

    /** What a column with this heading would hold. */
    public static Optional<BloodKind> headed(String heading) {
        return of(Heading.of(heading));
    }

    static Optional<BloodKind> of(Heading heading) {
        return Arrays.stream(values())
                .filter(kind -> heading.key().matches(kind.headings))
                .findFirst();
    }

    /** A column's numbers, with NaN where there are none. */
    double[] read(Column column) {
        double[] values = column.numbers();
        for (int row = 0; row < values.length; row++) {
            if (this == PARENT_FRACTION && (values[row] < 0 || values[row] > 1.1)) {
                throw column.fault(row, "must be a fraction from 0 to 1, not a percentage.");
            }
        }
        return values;
    }
}
