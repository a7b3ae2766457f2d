package org.merit.workflow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.image.OpenImage;

/** Collects images, alone or as cases, into the tables and pictures of {@code info} and {@code convert}. */
final class ImageTables {
    private static final List<String> COLUMNS = List.of(
            "series",
            "size_x",
            "size_y",
            "size_z",
            "frames",
            "spacing_x_mm",
            "spacing_y_mm",
            "spacing_z_mm",
            "units",
            "min",
            "max",
            "mean",
            "max_x_mm",
            "max_y_mm",
            "max_z_mm",
            "suv_max",
            "suv_mean",
            "suv_kind",
            "why_no_suv",
            "max_i",
            "max_j",
            "max_k",
            "centre_x_mm",
            "centre_y_mm",
            "centre_z_mm",
            "positioned",
            "format",
            "modality",
            "number",
            "description",
            "uid",
            "path",
            "output",
            "problem");

    private final List<Entry> entries = new ArrayList<>();

    private record Entry(ImageSummary image, Cohort.@Nullable Case subject) {
        Map<String, @Nullable Object> row() {
            Map<String, @Nullable Object> row = new LinkedHashMap<>();
            if (subject != null) {
                row.put("case", subject.id());
            }
            row.put("series", image.text("series"));
            return row;
        }

        String title() {
            return (subject == null ? "" : subject.id() + ": ") + (image.text("series") + described(image));
        }
    }

    void add(ImageSummary image, Cohort.@Nullable Case subject) {
        entries.add(new Entry(image, subject));
    }

    void addTo(Result.Builder result) {
        for (Entry entry : entries) {
            entry.image().inputs().forEach(result::input);
            entry.image().warnings().forEach(result::warning);
        }
        result.table(
                "overview",
                "Images",
                "The series' name is what --series takes.",
                table(this::overview),
                NamedTable.Shown.SUMMARY);
        result.table(
                "images",
                "All that is known of each image",
                "Positions are in LPS millimetres.",
                table(this::image),
                NamedTable.Shown.DATA);
        optional(result, "suv", "How SUV was worked out", "The factor multiplies the stored values.", table(this::suv));
        optional(result, "frames", "Time frames", "Means are in the image's units.", table(this::frames));
        List<Entry> pictured = entries.stream()
                .filter(entry -> entry.image().picture() != null)
                .limit(ImageViews.MOST)
                .toList();
        result.section("Slices");
        if (entries.size() > ImageViews.MOST) {
            result.paragraph("Only the first images are shown. To see another, run 'merit info' on it alone.");
        }
        for (int n = 0; n < pictured.size(); n++) {
            result.add(Objects.requireNonNull(pictured.get(n).image().picture())
                    .apply("image-" + (n + 1), pictured.get(n).title()));
        }
    }

    private List<Map<String, @Nullable Object>> overview(Entry entry) {
        ImageSummary image = entry.image();
        Map<String, @Nullable Object> row = entry.row();
        row.put(
                "kind",
                (image.text("modality").isEmpty() ? image.text("format") : image.text("modality") + described(image)));
        row.put("size", image.size().isEmpty() ? "not read" : image.size());
        row.put("spacing_mm", image.spacingMm().isEmpty() ? null : image.spacingMm());
        List.of("units", "min", "max", "suv_max")
                .forEach(column -> row.put(column, image.cells().get(column)));
        if (entries.stream()
                .anyMatch(other -> !List.of("", "bw").contains(other.image().text("suv_kind")))) {
            row.put("suv_kind", image.cells().get("suv_kind"));
        }
        return List.of(row);
    }

    private List<Map<String, @Nullable Object>> image(Entry entry) {
        Map<String, @Nullable Object> row = entry.row();
        COLUMNS.forEach(column -> row.put(column, entry.image().cells().get(column)));
        if (entry.subject() != null) {
            Cohort.Case subject = entry.subject();
            List<String> own = List.copyOf(row.keySet());
            subject.passed().forEach((column, cell) -> row.put(subject.headingAmong(column, own), cell));
        }
        return List.of(row);
    }

    private List<Map<String, @Nullable Object>> suv(Entry entry) {
        Map<String, @Nullable Object> row = entry.row();
        row.putAll(entry.image().suvRecord());
        return entry.image().suvRecord().isEmpty() ? List.of() : List.of(row);
    }

    private List<Map<String, @Nullable Object>> frames(Entry entry) {
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        List<OpenImage.Timing> timings = entry.image().timings();
        for (double mean : entry.image().frameMeans()) {
            Map<String, @Nullable Object> row = entry.row();
            row.put("frame", rows.size() + 1);
            row.put(
                    "start_s",
                    timings.isEmpty() ? null : timings.get(rows.size()).startS());
            row.put(
                    "duration_s",
                    timings.isEmpty() ? null : timings.get(rows.size()).durationS());
            row.put("mean", mean);
            rows.add(row);
        }
        return rows;
    }

    private Table table(Function<Entry, List<Map<String, @Nullable Object>>> rowsOf) {
        List<Map<String, @Nullable Object>> rows =
                entries.stream().flatMap(entry -> rowsOf.apply(entry).stream()).toList();
        String[] columns =
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toArray(String[]::new);
        Table.Builder table = Table.withColumns(columns);
        rows.forEach(row -> table.row(Arrays.stream(columns).map(row::get).toArray()));
        return table.build();
    }

    private static String described(ImageSummary image) {
        return image.text("description").isEmpty() ? "" : " (" + image.text("description") + ")";
    }

    private static void optional(Result.Builder result, String name, String title, String caption, Table table) {
        if (!table.rows().isEmpty()) {
            result.table(name, title, caption, table, NamedTable.Shown.REPORT);
        }
    }
}
