package org.merit.io.study;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;

/** The columns x_mm, y_mm and, if it is there, z_mm. */
public final class Positions {
    private Positions() {}

    public static boolean in(InputTable table) {
        return table.find("x_mm").isPresent();
    }

    static void requireSameAxes(InputTable marks, InputTable truth) {
        boolean deep = marks.find("z_mm").isPresent();
        if (deep != truth.find("z_mm").isPresent()) {
            throw (deep ? truth : marks)
                    .fault("there is no column 'z_mm', but " + (deep ? marks : truth).file()
                            + " has one. Give it in both tables or in neither.");
        }
    }

    /** Each row's position. That of a row which is not {@code needed} may be wholly missing, and is then null. */
    public static List<@Nullable Vec3> read(InputTable table, IntPredicate needed) {
        List<Column> axes = new ArrayList<>(List.of(table.column("x_mm"), table.column("y_mm")));
        table.find("z_mm").ifPresent(axes::add);
        List<@Nullable Vec3> positions = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            double[] mm = new double[3];
            List<Column> missing = new ArrayList<>();
            for (int axis = 0; axis < axes.size(); axis++) {
                mm[axis] = axes.get(axis).number(row);
                if (Double.isNaN(mm[axis])) {
                    missing.add(axes.get(axis));
                }
            }
            if (!missing.isEmpty() && (missing.size() < axes.size() || needed.test(row))) {
                throw missing.get(0).fault(row, "has no number. Give the whole position, in millimetres.");
            }
            positions.add(missing.isEmpty() ? new Vec3(mm[0], mm[1], mm[2]) : null);
        }
        return positions;
    }
}
