package org.merit.reader.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;

/** The columns x_mm, y_mm and z_mm of a table. */
final class Places {
    private final List<Column> axes = new ArrayList<>();

    Places(InputTable table) {
        if (Stream.of("x_mm", "y_mm", "z_mm").anyMatch(name -> table.find(name).isPresent())) {
            axes.addAll(List.of(table.column("x_mm"), table.column("y_mm")));
            table.find("z_mm").ifPresent(axes::add);
        }
    }

    /** A row's position, with NaN for z if there is no such column, or null if the row gives none. */
    @Nullable
    Vec3 at(int row) {
        if (axes.stream().allMatch(axis -> axis.isMissing(row))) {
            return null;
        }
        for (Column axis : axes) {
            if (!Double.isFinite(axis.number(row))) {
                throw axis.fault(row, "has no number. Give the whole position, in millimetres.");
            }
        }
        return Axes.each(axis -> axis < axes.size() ? axes.get(axis).number(row) : Double.NaN);
    }
}
