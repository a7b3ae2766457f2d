package org.merit.reader.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.core.result.Table;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Task;

/** Every answer and mark of every reader, of both blocks. Places, images and the order count from 1. */
final class AnswerLog {
    private AnswerLog() {}

    static Table answers(Snapshot snapshot) {
        Task task = snapshot.task();
        Map<String, Function<Read, @Nullable Object>> columns = about();
        columns.put("patient", read -> read.item().patient());
        if (task.kind() == Kind.AFC) {
            columns.put(
                    "images_from_left",
                    read -> read.slot().order().stream()
                            .map(image -> String.valueOf(image + 1))
                            .collect(Collectors.joining(" ")));
            columns.put("right_place", read -> read.rightPlace() + 1);
            columns.put("chosen_place", read -> read.chosenPlace() + 1);
            columns.put("chosen_image", read -> read.chosenImage() + 1);
            columns.put("correct", read -> read.correct() ? 1 : 0);
            columns.put("confidence", read -> read.answer().rating());
        } else {
            columns.put("truth", read -> read.item().diseased() ? 1 : 0);
        }
        if (task.kind() == Kind.ROC) {
            columns.put("rating", read -> read.answer().rating());
        }
        if (task.kind().marked()) {
            columns.put("marks", read -> read.answer().marks().size());
        }
        for (int axis = 0; task.box() && axis < 3; axis++) {
            int along = axis;
            columns.put("box_" + "xyz".charAt(axis) + "_min_mm", read -> edgeMm(read, along, Math::min));
            columns.put("box_" + "xyz".charAt(axis) + "_max_mm", read -> edgeMm(read, along, Math::max));
        }
        columns.put("answered_at", read -> read.at().toString());
        columns.put("reading_s", read -> read.answer().readingMs() / 1000.0);
        columns.put("comment", read -> read.answer().comment());
        Table.Builder table = Table.withColumns(columns.keySet().toArray(String[]::new));
        snapshot.reads().forEach(read -> table.row(cells(columns, read).toArray()));
        return table.build();
    }

    static Table marks(Snapshot snapshot) {
        Map<String, Function<Read, @Nullable Object>> columns = about();
        Table.Builder table = Table.withColumns(Stream.concat(
                        columns.keySet().stream(), Stream.of("x_mm", "y_mm", "z_mm", "rating", "measurement", "lesion"))
                .toArray(String[]::new));
        for (Read read : snapshot.reads()) {
            for (Answer.Mark mark : read.marks()) {
                List<@Nullable Object> row = cells(columns, read);
                Vec3 mm = mark.positionMm();
                row.addAll(List.of(mm.x(), mm.y(), mm.z(), mark.rating()));
                row.add(mark.measurement());
                row.add(read.hit(mark, snapshot.task().acceptanceRadiusMm())
                        .map(Lesion::id)
                        .orElse(null));
                table.row(row.toArray());
            }
        }
        return table.build();
    }

    private static Map<String, Function<Read, @Nullable Object>> about() {
        Map<String, Function<Read, @Nullable Object>> columns = new LinkedHashMap<>();
        columns.put("reader", read -> read.reader().name());
        columns.put("scripted", read -> read.reader().scripted() ? 1 : 0);
        columns.put("block", read -> Words.of(read.item().block()));
        columns.put("session", read -> read.slot().session());
        columns.put("order", read -> read.slot().position() + 1);
        columns.put("method", read -> read.item().method());
        columns.put("case", read -> read.item().caseId());
        return columns;
    }

    private static List<@Nullable Object> cells(Map<String, Function<Read, @Nullable Object>> columns, Read read) {
        List<@Nullable Object> cells = new ArrayList<>();
        columns.values().forEach(column -> cells.add(column.apply(read)));
        return cells;
    }

    private static @Nullable Double edgeMm(Read read, int axis, DoubleBinaryOperator end) {
        Answer.Box box = read.answer().box();
        return box == null
                ? null
                : end.applyAsDouble(
                        read.inPatient(box.fromMm()).get(axis),
                        read.inPatient(box.toMm()).get(axis));
    }
}
