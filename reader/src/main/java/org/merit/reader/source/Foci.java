package org.merit.reader.source;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Display;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;

/** Each row's focus, which must tell nothing of its truth or its method. */
final class Foci {
    private static final String MEND =
            " Give every case x_mm, y_mm and z_mm, for a normal one a place where a lesion could have been";

    private Foci() {}

    /** Empty if all images open at their middle. */
    static Map<Row, Vec3> of(CaseTable table, List<Row> rows, Display display, Kind kind, boolean flat) {
        if (!display.cue() && (flat || display.mode() == Display.Mode.VOLUME)) {
            return Map.of();
        }
        List<Row> without = rows.stream().filter(row -> row.focusMm() == null).toList();
        if (without.size() == rows.size()) {
            if (table.hasOtherPositions()) {
                throw table.fault(
                        "the focus is not in millimetres. Give it as x_mm, y_mm and z_mm, in the patient's LPS.");
            }
            return kind.marked() && display.mode() == Display.Mode.PLANES ? Map.of() : fromLesions(table, rows);
        }
        if (!without.isEmpty()) {
            throw table.fault(
                    without.get(0),
                    "case '" + without.get(0).caseId()
                            + "' has no focus, but others have, so the view could give away the truth." + MEND
                            + ", or show the volume with no cue.");
        }
        Groups.by(rows, Row::caseId).forEach((id, own) -> {
            if (Groups.distinct(
                                    Groups.by(own, Row::method).values(),
                                    same -> Set.copyOf(Groups.distinct(same, Foci::given)))
                            .size()
                    > 1) {
                throw table.fault(
                        own.get(0),
                        "case '" + id
                                + "' has another focus under another method, which would tell them apart. Give it one.");
            }
        });
        List<Row> normal = rows.stream().filter(row -> !row.diseased()).toList();
        Set<Vec3> diseased =
                rows.stream().filter(Row::diseased).map(Foci::given).collect(Collectors.toSet());
        if (Groups.distinct(normal, Row::caseId).size() > 2
                && Groups.distinct(normal, Foci::given).size() == 1
                && diseased.size() > 2) {
            throw table.fault(
                    "all normal cases have one focus and the diseased ones have their own, which gives away the truth."
                            + MEND + ".");
        }
        return rows.stream().collect(Collectors.toMap(row -> row, Foci::given));
    }

    /** Refuses normal cases that all show their middle while most diseased ones do not. */
    static void requireDecoys(CaseTable table, List<Loaded> images) {
        Map<Boolean, List<Loaded>> truths =
                Groups.by(images, image -> image.row().diseased());
        List<Loaded> normal = truths.getOrDefault(false, List.of());
        List<Loaded> diseased = truths.getOrDefault(true, List.of());
        if (Groups.distinct(normal, image -> image.row().caseId()).size() > 2
                && normal.stream().allMatch(Loaded::central)
                && 2 * diseased.stream().filter(Loaded::central).count() < diseased.size()) {
            throw table.fault(
                    "all normal cases have their focus in the middle and most diseased ones do not, which gives away the truth."
                            + MEND + ".");
        }
    }

    /** The first lesion of the case, or else of its patient, provided that every patient has one. */
    private static Map<Row, Vec3> fromLesions(CaseTable table, List<Row> rows) {
        Map<Row, Vec3> foci = new HashMap<>();
        for (List<Row> patient : Groups.by(rows, Row::patient).values()) {
            List<Lesion> lesions = patient.stream()
                    .sorted(Comparator.comparing(Row::caseId))
                    .flatMap(row -> table.lesions(row).stream())
                    .toList();
            if (lesions.isEmpty()) {
                return Map.of();
            }
            patient.forEach(row -> foci.put(
                    row,
                    (table.lesions(row).isEmpty() ? lesions : table.lesions(row))
                            .get(0)
                            .centreMm()));
        }
        return foci;
    }

    private static Vec3 given(Row row) {
        return Objects.requireNonNull(row.focusMm());
    }
}
