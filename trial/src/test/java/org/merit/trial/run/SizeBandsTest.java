package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.result.Table;
import org.merit.trial.Trial;

/** Areas by lesion size, counted again pair by pair from the tables that a user gets. */
class SizeBandsTest {
    private static final String STUDY = TinyTrial.STUDY
            .replace("patients: 6", "patients: 4")
            .replace("contrast: 2", "contrast: 4")
            .replace("{detect: {}}", "{localize: {}, detect_and_quantify: {utility: relative-within(0.5)}}");

    @TempDir
    Path folder;

    private record Row(Table table, int index) {
        String text(String column) {
            return String.valueOf(table.get(index, column));
        }

        double number(String column) {
            return text(column).equals("unmarked") ? Double.NEGATIVE_INFINITY : table.number(index, column);
        }

        boolean ofTwin() {
            return text("case").contains("twin");
        }
    }

    @Test
    void aBandOfAfrocOrErocHoldsItsOwnLesions() {
        Trial trial = new TinyTrial(folder).cached(STUDY);
        Map<String, Double> found = new HashMap<>();
        Map<String, Double> twins = new HashMap<>();
        for (Row mark : rows(trial, "froc_marks")) {
            (mark.ofTwin() ? twins : found)
                    .merge(
                            mark.text("case") + (mark.ofTwin() ? "" : "/" + mark.text("lesion")),
                            mark.number("rating"),
                            Math::max);
        }
        Map<String, Row> places =
                rows(trial, "eroc_ratings").stream().collect(Collectors.toMap(row -> row.text("case"), row -> row));
        for (String band : List.of("10 to 15 mm", "15 to 25 mm")) {
            List<Row> lesions = rows(trial, "lesions").stream()
                    .filter(row -> (row.number("diameter_mm") < 15) == band.startsWith("10"))
                    .toList();
            Map<String, List<Row>> patients =
                    lesions.stream().collect(Collectors.groupingBy(row -> row.text("patient")));
            List<Double> normals = patients.keySet().stream()
                    .map(id -> twins.get(id + "/twin-1"))
                    .toList();
            ToDoubleFunction<Row> wins =
                    row -> beats(found.getOrDefault(place(row, "1"), Double.NEGATIVE_INFINITY), normals);
            assertFigure(trial, "afroc", band, mean(lesions, wins));
            assertFigure(trial, "wafroc", band, mean(patients.values(), own -> mean(own, wins)));

            List<Double> absent = lesions.stream()
                    .map(row -> places.get(place(row, "twin-1")).number("rating"))
                    .toList();
            assertFigure(trial, "eroc_area", band, mean(lesions, lesion -> {
                Row row = places.get(place(lesion, "1"));
                boolean close = Math.abs(row.number("estimate") / row.number("true_value") - 1) <= 0.5;
                return close ? beats(row.number("rating"), absent) : 0;
            }));
        }
    }

    @Test
    void oneLesionAPatientGivesLrocToo() {
        Trial trial = new TinyTrial(folder)
                .cached(STUDY.replace("per_patient: 12", "per_patient: [0, 1]")
                        .replace("patients: 4", "patients: 8")
                        .replace("within(0.5)", "within(1e-9)"));
        List<Row> ratings = rows(trial, "lroc_ratings");
        List<Double> normals = ratings.stream()
                .filter(row -> row.number("truth") == 0)
                .map(row -> row.number("rating"))
                .toList();
        List<Row> diseased =
                ratings.stream().filter(row -> row.number("truth") == 1).toList();
        assertThat(normals).as("a twin, or the patient who has no lesion").hasSize(8);
        assertThat(diseased).hasSameSizeAs(rows(trial, "lesions")).hasSizeBetween(1, 7);
        assertFigure(
                trial,
                "alroc",
                "all",
                mean(diseased, row -> row.number("localized") * beats(row.number("rating"), normals)));
        assertThat(trial.result().warnings()).anyMatch(text -> text.contains("EROC area of osem at 100k is 0"));
    }

    private static void assertFigure(Trial trial, String figure, String stratum, double expected) {
        assertThat(TinyTrial.figure(trial, "estimate", figure, stratum))
                .isPositive()
                .isCloseTo(expected, within(1e-12));
    }

    private static String place(Row lesion, String scan) {
        return lesion.text("patient") + "/" + scan + "/" + lesion.text("lesion");
    }

    private static double beats(double rating, List<Double> others) {
        return mean(others, other -> rating > other ? 1 : rating == other ? 0.5 : 0);
    }

    private static <T> double mean(Collection<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).average().orElseThrow();
    }

    private static List<Row> rows(Trial trial, String name) {
        Table table = trial.result().table(name);
        return IntStream.range(0, table.rows().size())
                .mapToObj(row -> new Row(table, row))
                .toList();
    }
}
