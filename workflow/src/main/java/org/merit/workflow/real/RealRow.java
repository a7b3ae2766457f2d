package org.merit.workflow.real;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Require;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.workflow.Cohort;

/**
 * One row of a table of real patients.
 *
 * @param subject its PET image or scan, its mask, and how to read the image
 * @param fwhmMm the image's resolution, as the user states it
 */
record RealRow(
        Cohort.Case subject,
        @Nullable Path ct,
        @Nullable String ctSeries,
        @Nullable Path labels,
        @Nullable Double bedZMm,
        @Nullable Double fwhmMm) {
    static RealRow of(InputTable table, Cohort cohort, Cohort.Case subject, int row, boolean raw) {
        Function<String, Optional<Column>> given = name -> table.find(name).filter(column -> !column.isMissing(row));
        if (raw) {
            Stream.of("image", "ct", "bed_z_mm", "fwhm_mm", "weight_kg", "dose_mbq")
                    .map(given)
                    .flatMap(Optional::stream)
                    .findFirst()
                    .ifPresent(column -> {
                        throw column.fault(
                                row,
                                "does not go with scan, which holds its own attenuation, position, weight and dose. Remove one of the two columns.");
                    });
        }
        return new RealRow(
                subject,
                raw ? null : cohort.path(table.column("ct"), row),
                given.apply("ct_series").map(column -> column.text(row)).orElse(null),
                given.apply("labels").map(column -> cohort.path(column, row)).orElse(null),
                given.apply("bed_z_mm").map(column -> column.number(row)).orElse(null),
                given.apply("fwhm_mm")
                        .map(column -> Require.between("fwhm_mm", column.number(row), 0, 50))
                        .orElse(null));
    }

    /** Its files, by their columns. */
    Map<String, Path> files() {
        Map<String, Path> files = new LinkedHashMap<>();
        files.put(ct == null ? "scan" : "image", subject.image());
        Optional.ofNullable(ct).ifPresent(file -> files.put("ct", file));
        Optional.ofNullable(labels).ifPresent(file -> files.put("labels", file));
        Optional.ofNullable(subject.mask()).ifPresent(file -> files.put("mask", file));
        return files;
    }
}
