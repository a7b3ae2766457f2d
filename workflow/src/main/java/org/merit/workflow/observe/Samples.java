package org.merit.workflow.observe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.core.InputException;
import org.merit.io.study.ImageRow;
import org.merit.stats.study.Ids;

/** Gathers a table's rows into cases, gives each its patient, and refuses a table that contradicts itself. */
final class Samples {
    private static final Comparator<ImageRow> BY_PLACE = Comparator.<ImageRow>comparingDouble(
                    row -> row.place().given().z())
            .thenComparingDouble(row -> row.place().given().y())
            .thenComparingDouble(row -> row.place().given().x());

    private Samples() {}

    /** The cases in {@link Sample#ORDER}. */
    static List<Sample> of(List<ImageRow> rows, boolean search) {
        Map<String, String> linked = linkedCases(rows);
        Map<List<String>, List<ImageRow>> grouped = new LinkedHashMap<>();
        rows.forEach(row -> grouped.computeIfAbsent(List.of(row.method(), row.id()), key -> new ArrayList<>())
                .add(row));
        Map<String, Sample> byId = new HashMap<>();
        List<Sample> samples = new ArrayList<>();
        for (List<ImageRow> own : grouped.values()) {
            ImageRow first = own.get(0);
            own.subList(1, own.size()).forEach(row -> requireLesion(first, row, search));
            Sample sample = new Sample(
                    own.stream().sorted(BY_PLACE).toList(),
                    first.patient().isEmpty() ? root(linked, first.id()) : first.patient());
            Sample before = byId.computeIfAbsent(first.id(), id -> sample);
            if (!before.asCase().equals(sample.asCase()) || !trueValues(before).equals(trueValues(sample))) {
                throw conflict(
                        before.first(),
                        first,
                        "give case " + Ids.quote(first.id()) + " another truth, patient,"
                                + " true value or number of lesions. Correct one, or give different cases different ids.");
            }
            samples.add(sample);
        }
        samples.sort(Sample.ORDER);
        return samples;
    }

    static InputException conflict(ImageRow a, ImageRow b, String what) {
        return new InputException(
                "rows " + Math.min(a.line(), b.line()) + " and " + Math.max(a.line(), b.line()) + " " + what);
    }

    private static List<Double> trueValues(Sample sample) {
        return sample.rows().stream().map(ImageRow::trueValue).sorted().toList();
    }

    private static void requireLesion(ImageRow first, ImageRow row, boolean search) {
        if (!search
                || !first.present()
                || !row.present()
                || first.place().equals(row.place())
                || !first.patient().equals(row.patient())
                || !Sample.picture(first).equals(Sample.picture(row))
                || !Objects.equals(first.mask(), row.mask())) {
            throw conflict(
                    first,
                    row,
                    "both are case " + Ids.quote(row.id()) + " under method " + Ids.quote(row.method())
                            + ". Give each its own id, or tell them apart with a column 'method'."
                            + (search ? " Only the lesions of one image, mask and patient may share an id." : ""));
        }
    }

    /** Joins the cases that share an image. Each points towards the first of its group. */
    private static Map<String, String> linkedCases(List<ImageRow> rows) {
        Map<String, String> parents = new HashMap<>();
        Map<List<?>, String> owners = new HashMap<>();
        for (ImageRow row : rows) {
            String a = root(parents, owners.computeIfAbsent(Sample.picture(row), key -> row.id()));
            String b = root(parents, row.id());
            int order = Ids.ORDER.compare(a, b);
            if (order != 0) {
                parents.put(order < 0 ? b : a, order < 0 ? a : b);
            }
        }
        return parents;
    }

    private static String root(Map<String, String> parents, String id) {
        String at = id;
        for (String parent = parents.get(at); parent != null; parent = parents.get(at)) {
            String above = parents.getOrDefault(parent, parent);
            parents.put(at, above);
            at = above;
        }
        return at;
    }
}
