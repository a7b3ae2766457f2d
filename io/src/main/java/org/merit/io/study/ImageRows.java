package org.merit.io.study;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.image.Vec3;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.study.Ids;

/** The table of {@code merit observe}. Paths are relative to it. A fault in one row leaves the others readable. */
public final class ImageRows {
    private static final List<String> MILLIMETRES = List.of("x_mm", "y_mm", "z_mm");
    private static final List<String> VOXELS = List.of("x_voxel|i", "y_voxel|j", "z_voxel|k");
    private static final List<String> OPTIONAL =
            List.of("method", "patient", "series", "frame", "mask", "true_value", "set|split");

    private final InputTable table;
    private final Column ids;
    private final Column images;
    private final Column truths;
    private final Map<String, Column> optional = new HashMap<>();
    private final List<Column> axes = new ArrayList<>();
    private final boolean voxels;

    public ImageRows(Path file) {
        table = Tables.read(file, "case", "image", "truth");
        ids = table.column("case");
        images = table.column("image");
        truths = table.column("truth");
        OPTIONAL.forEach(name -> table.find(name).ifPresent(column -> optional.put(name, column)));
        voxels = hasAny(VOXELS);
        if (voxels && hasAny(MILLIMETRES)) {
            throw table.fault("positions are given both in millimetres and in voxels. Keep one kind.");
        }
        List<String> names = voxels ? VOXELS : MILLIMETRES;
        if (hasAny(names)) {
            axes.addAll(List.of(table.column(names.get(0)), table.column(names.get(1))));
            table.find(names.get(2)).ifPresent(axes::add);
        } else if (hasAny(List.of("x", "y", "z"))) {
            throw table.fault(
                    "the positions have no unit. Head them x_mm, y_mm and z_mm, or x_voxel, y_voxel and z_voxel.");
        }
    }

    public InputTable table() {
        return table;
    }

    /** A row's case, for a message. */
    public String id(int row) {
        return ids.textOrEmpty(row);
    }

    /** The headings that mean nothing here. */
    public List<String> unusedColumns() {
        Set<String> used = Stream.of(List.of(ids, images, truths), optional.values(), axes)
                .flatMap(Collection::stream)
                .map(Column::heading)
                .collect(Collectors.toSet());
        return table.columns().stream()
                .map(Column::heading)
                .filter(heading -> !used.contains(heading))
                .toList();
    }

    /** @throws InputException with the row and the column */
    public ImageRow at(int row) {
        boolean present = Flags.TRUTH.meaning(truths, row);
        return new ImageRow(
                table.line(row),
                column("method").map(column -> column.filled(row)).orElse(RatingRows.ONLY),
                ids.filled(row),
                column("patient").map(column -> column.filled(row)).orElse(""),
                present,
                new ImageRow.Source(
                        path(images, row),
                        given("series", row).map(column -> column.text(row)).orElse(null)),
                given("frame", row).map(column -> frame(column, row)).orElse(null),
                place(row),
                given("mask", row).map(column -> path(column, row)).orElse(null),
                given("true_value", row)
                        .filter(column -> present)
                        .map(column -> column.number(row))
                        .orElse(Double.NaN),
                column("set|split").map(column -> training(column, row)).orElse(null));
    }

    private ImageRow.Place place(int row) {
        double[] at = {Double.NaN, Double.NaN, Double.NaN};
        boolean any = axes.stream().anyMatch(axis -> !axis.isMissing(row));
        for (int axis = 0; any && axis < axes.size(); axis++) {
            at[axis] = axes.get(axis).number(row);
            if (Double.isNaN(at[axis])) {
                throw axes.get(axis).fault(row, "has no number. Give the whole position, or none for the centre.");
            }
        }
        return new ImageRow.Place(new Vec3(at[0], at[1], at[2]), voxels);
    }

    private Path path(Column column, int row) {
        try {
            return table.file().resolveSibling(column.filled(row).replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw column.fault(row, "is not a path (" + e.getReason() + ").");
        }
    }

    private static boolean training(Column column, int row) {
        return switch (column.filled(row).toLowerCase(Locale.ROOT)) {
            case "train", "training" -> true;
            case "test", "testing" -> false;
            default -> throw column.fault(row, "holds " + Ids.quote(column.text(row)) + ". Write train or test.");
        };
    }

    private static int frame(Column column, int row) {
        double number = column.number(row);
        if (number != Math.max(1, (int) number)) {
            throw column.fault(row, "must be a whole number from 1 up.");
        }
        return (int) number;
    }

    private Optional<Column> column(String name) {
        return Optional.ofNullable(optional.get(name));
    }

    private Optional<Column> given(String name, int row) {
        return column(name).filter(column -> !column.isMissing(row));
    }

    private boolean hasAny(List<String> names) {
        return names.stream().anyMatch(name -> table.find(name).isPresent());
    }
}
