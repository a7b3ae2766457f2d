package org.merit.trial.study;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.Measure;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.method.Recipe;

/**
 * What everything is compared with: a study's {@code compare} block.
 *
 * @param margins for a figure and a measure, how much worse than the reference is still acceptable
 */
public record Compare(Arm reference, Map<Figure, Map<Measure, Double>> margins) {
    private static final String DETECTION_FIGURE = "auc";

    static Compare read(
            YamlValue value,
            List<Recipe> methods,
            List<DoseLevel> doses,
            Quantify quantify,
            Consumer<String> warnings) {
        YamlBlock compare = value.block("reference", "margins");
        YamlBlock reference = compare.get("reference").block("method", "true_counts", "activity_mbq", "duration_s");
        List<String> names = methods.stream().map(Recipe::name).toList();
        String method = reference.has("method") ? reference.get("method").choice(names) : names.get(0);
        YamlBlock given = compare.get("margins")
                .block(Stream.concat(Arrays.stream(Figure.values()).map(Figure::text), Stream.of(DETECTION_FIGURE))
                        .toArray(String[]::new));
        if (given.has(DETECTION_FIGURE)) {
            warnings.accept(
                    "The margin of " + Numbers.plain(given.get(DETECTION_FIGURE).number(0, 1))
                            + " for auc is not used, since the study has no detection task.");
        }
        Map<Figure, Map<Measure, Double>> margins = new EnumMap<>(Figure.class);
        for (Figure figure : Figure.values()) {
            if (given.has(figure.text())) {
                margins.put(figure, margins(given.get(figure.text()), figure, quantify.measures()));
            }
        }
        return new Compare(new Arm(method, dose(reference, doses)), margins);
    }

    /** The highest dose among those that agree with what is given. */
    private static DoseLevel dose(YamlBlock reference, List<DoseLevel> doses) {
        List<DoseLevel> matching = doses;
        for (String key : List.of("true_counts", "activity_mbq", "duration_s")) {
            if (reference.has(key)) {
                Double wanted = reference.get(key).count(0, Protocol.MOST_COUNTS);
                matching = matching.stream()
                        .filter(dose -> wanted.equals(dose.settings().get(key)))
                        .toList();
                if (matching.isEmpty()) {
                    throw reference
                            .get(key)
                            .error("is not a dose of this study. Give one of those under scan: "
                                    + doses.stream().map(DoseLevel::label).collect(Collectors.joining(", ")) + ".");
                }
            }
        }
        return matching.get(matching.size() - 1);
    }

    private static Map<Measure, Double> margins(YamlValue given, Figure figure, List<Measure> measures) {
        Map<Measure, Double> margins = new EnumMap<>(Measure.class);
        for (Measure measure : measures) {
            YamlValue own = given.isBlock()
                    ? given.block(measures.stream().map(Measure::text).toArray(String[]::new))
                            .get(measure.text())
                    : given;
            if (own.isPresent()) {
                double margin = own.number(0, 1e9);
                if (figure.isRelative() && margin >= 1) {
                    throw own.error("must be a fraction below 1. Write 0.05 for 5 percentage points.");
                }
                margins.put(measure, margin);
            }
        }
        return margins;
    }

    public Optional<Double> margin(Figure figure, Measure measure) {
        return Optional.ofNullable(margins.get(figure)).map(byMeasure -> byMeasure.get(measure));
    }

    Map<String, Object> settings() {
        Map<String, Object> arm = new LinkedHashMap<>(Map.of("method", reference.method()));
        arm.putAll(reference.dose().settings());
        arm.remove("uptake_min");
        Map<String, Map<String, Double>> named = new LinkedHashMap<>();
        margins.forEach((figure, byMeasure) -> byMeasure.forEach(
                (measure, margin) -> named.computeIfAbsent(figure.text(), key -> new LinkedHashMap<>())
                        .put(measure.text(), margin)));
        return new TreeMap<>(Map.of("reference", arm, "margins", named));
    }
}
