package org.merit.reader.source;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.io.study.Positions;
import org.merit.io.table.InputTable;

/** The columns x_mm, y_mm and z_mm of a table. */
final class Places {
    private final List<@Nullable Vec3> positions;
    private final boolean hasZ;

    Places(InputTable table) {
        hasZ = table.find("z_mm").isPresent();
        positions = hasZ || Positions.in(table) ? Positions.read(table, row -> false) : List.of();
    }

    /** A row's position, with NaN for z if there is no such column, or null if the row gives none. */
    @Nullable
    Vec3 at(int row) {
        Vec3 mm = positions.isEmpty() ? null : positions.get(row);
        return mm == null || hasZ ? mm : new Vec3(mm.x(), mm.y(), Double.NaN);
    }
}
