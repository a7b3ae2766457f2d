package org.merit.workflow.lesion;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.measure.shape.Quantiles;

/** The answer, tables and pictures that {@code segment} and {@code measure} share. */
final class LesionReport {
    private LesionReport() {}

    static void add(Result.Builder result, List<Findings> all, boolean pictured) {
        List<Row> rows =
                all.stream().flatMap(findings -> findings.lesions().stream()).toList();
        Map<String, List<Row>> byMethod = rows.stream()
                .collect(Collectors.groupingBy(
                        row -> String.valueOf(row.get("method")), LinkedHashMap::new, Collectors.toList()));
        int methods = Math.max(1, byMethod.size());
        int regions = rows.size() / methods;
        result.answer("Measured " + count(regions, "region") + " in " + count(all.size(), "image")
                + (methods > 1 ? ", by each of " + methods + " methods." : "."));
        double[] dice = numbers(rows, "dice");
        if (methods > 1) {
            result.table(
                    "methods",
                    "Methods",
                    "The volume of an outline that reached its limit depends on that limit. Dice is agreement with the given mask, which need not be the truth.",
                    Row.table(byMethod.values().stream()
                            .map(LesionReport::summary)
                            .toList()),
                    NamedTable.Shown.SUMMARY);
        } else if (dice.length > 1) {
            result.answer(
                    "Against the given masks, the median Dice is " + Numbers.rounded(Quantiles.median(dice), 2) + ".");
        }
        List<String> own = Row.columns(rows);
        boolean anySuv = rows.stream().anyMatch(row -> row.get("suv_kind") != null);
        List<String> shown = Stream.of(
                        "case label method volume_ml",
                        anySuv ? "suv_mean suv_max suv_peak tlg" : "mean max peak",
                        "longest_axis_mm cnr dice")
                .flatMap(names -> Arrays.stream(names.split(" ")))
                .filter(own::contains)
                .toList();
        String kinds = rows.stream()
                .map(row -> row.get("suv_kind"))
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .distinct()
                .collect(Collectors.joining(", "));
        if (kinds.contains(",")) {
            result.warning("The SUV columns mix kinds that cannot be compared: " + kinds
                    + ". The column suv_kind tells them apart, and --suv converts all to one.");
        } else if (anySuv && !kinds.equals("bw")) {
            result.answer("The SUVs are of the kind " + kinds + ", not by body weight.");
        }
        result.table(
                "overview",
                "Regions",
                (anySuv ? "Kind of SUV: " + kinds + ". " : "") + "The table 'lesions' has every column.",
                Row.table(rows, shown),
                NamedTable.Shown.SUMMARY);
        all.forEach(findings -> passThrough(findings, own));
        result.table("lesions", "Lesions", "Every measurement of each region.", Row.table(rows), NamedTable.Shown.DATA);
        addImages(result, all, pictured, regions);
    }

    /** The table of images, and the pictures of outlines. */
    static void addImages(Result.Builder result, List<Findings> all, boolean pictured, int regions) {
        result.table(
                "images",
                "Images",
                "Each image's unit, and the rule and times behind its SUV where Merit worked it out.",
                Row.table(all.stream().map(Findings::image).toList()),
                NamedTable.Shown.REPORT);
        if (pictured) {
            addPictures(
                    result,
                    all.stream()
                            .flatMap(findings -> findings.pictures().stream())
                            .toList(),
                    regions);
        }
    }

    private static Row summary(List<Row> rows) {
        double[] volumes = numbers(rows, "volume_ml");
        double[] dice = numbers(rows, "dice");
        Row summary = new Row()
                .with("method", rows.get(0).get("method"))
                .with(
                        "empty",
                        Arrays.stream(volumes).filter(volume -> volume == 0).count())
                .with(
                        "reached_limit",
                        rows.stream()
                                .filter(row -> Boolean.TRUE.equals(row.get("reached_limit")))
                                .count())
                .with("median_volume_ml", Quantiles.median(volumes));
        return dice.length == 0 ? summary : summary.with("median_dice", Quantiles.median(dice));
    }

    private static double[] numbers(List<Row> rows, String column) {
        return rows.stream()
                .mapToDouble(row -> row.get(column) instanceof Double value ? value : Double.NaN)
                .filter(Double::isFinite)
                .toArray();
    }

    static void addPictures(Result.Builder result, List<OutlinePicture> pictures, int regions) {
        result.section("Outlines");
        if (pictures.size() < regions) {
            result.paragraph("Pictures are of " + pictures.size() + " of " + count(regions, "region")
                    + ". An empty region has none, and a report holds at most " + Subjects.MOST_PICTURES + ".");
        }
        for (int i = 0; i < pictures.size(); i++) {
            result.add(pictures.get(i).numbered(i + 1));
        }
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** A user's column never takes the place of a measurement. */
    private static void passThrough(Findings findings, List<String> own) {
        Map<String, String> passed = findings.subject().passed();
        passed.forEach((heading, cell) -> {
            String name = findings.subject().headingAmong(heading, own);
            for (Row row : findings.lesions()) {
                row.with(name, cell);
            }
        });
    }
}
