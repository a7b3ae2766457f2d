package org.merit.trial.study;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
 * @param areaMargins the same for the areas of the study's detection tasks, by the figure's name
 * @param ctDoseMsv the effective dose of the CT that goes with each scan, if the study gives one
 * @param msvPerMBq the tracer's effective dose, if the study gives one
 */
public record Compare(
        Arm reference,
        Map<Figure, Map<Measure, Double>> margins,
        Map<String, Double> areaMargins,
        @Nullable Double ctDoseMsv,
        @Nullable Double msvPerMBq,
        WithoutTruth withoutTruth) {
    /** Each area that may have a margin, and the task that gives it. */
    private static final Map<String, String> AREAS = new TreeMap<>(Map.of(
            "auc", "detect",
            "wafroc", "localize",
            "afroc", "localize",
            "alroc", "localize",
            "eroc_area", "detect_and_quantify"));

    static Compare read(
            YamlValue value,
            List<Recipe> methods,
            Map<String, List<DoseLevel>> doses,
            Tasks tasks,
            Consumer<String> warnings) {
        YamlBlock compare = value.block("reference", "margins", "ct_dose_msv", "msv_per_mbq", "rank_without_truth");
        YamlBlock reference =
                compare.get("reference").block("method", "dose", "true_counts", "activity_mbq", "duration_s");
        List<String> names = methods.stream().map(Recipe::name).toList();
        String method = reference.has("method") ? reference.get("method").choice(names) : names.get(0);
        YamlBlock given = compare.get("margins")
                .block(Stream.concat(Arrays.stream(Figure.values()).map(Figure::text), AREAS.keySet().stream())
                        .toArray(String[]::new));
        Quantify quantify = tasks.quantify();
        Map<Figure, Map<Measure, Double>> margins = new EnumMap<>(Figure.class);
        for (Figure figure : Figure.values()) {
            if (given.has(figure.text()) && tasks.measures().isEmpty()) {
                warnings.accept(
                        "The margin for " + figure.text() + " is not used, since the study has no task quantify.");
            } else if (given.has(figure.text())) {
                margins.put(figure, margins(given.get(figure.text()), figure, tasks.measures(), Measure::text));
            }
        }
        DoseLevel dose = dose(reference, Objects.requireNonNull(doses.get(method)));
        List<String> rivals = methods.stream()
                .filter(one -> !Transfer.isIdle(one.method(), dose))
                .map(Recipe::name)
                .filter(name -> Objects.requireNonNull(doses.get(name)).contains(dose))
                .toList();
        return new Compare(
                new Arm(method, dose),
                margins,
                areaMargins(given, tasks, warnings),
                compare.has("ct_dose_msv") ? compare.get("ct_dose_msv").number(0, 100) : null,
                compare.has("msv_per_mbq") ? compare.get("msv_per_mbq").number(0, 10) : null,
                WithoutTruth.read(compare.get("rank_without_truth"), rivals, quantify));
    }

    private static Map<String, Double> areaMargins(YamlBlock given, Tasks tasks, Consumer<String> warnings) {
        Map<String, Double> margins = new TreeMap<>();
        AREAS.forEach((figure, task) -> {
            if (!given.has(figure)) {
                return;
            }
            double margin = given.get(figure).number(0, 1);
            if (tasks.detections().stream().anyMatch(own -> own.name().equals(task))) {
                margins.put(figure, margin);
            } else {
                warnings.accept("The margin of " + Numbers.plain(margin) + " for " + figure
                        + " is not used, since the study has no "
                        + (tasks.detects() ? "task " + task + "." : "detection task."));
            }
        });
        return margins;
    }

    /** The highest dose among those that agree with what is given, and a scanned one before a thinned one. */
    private static DoseLevel dose(YamlBlock reference, List<DoseLevel> doses) {
        List<DoseLevel> matching = reference.has("dose") ? List.of(DoseNames.one(reference.get("dose"), doses)) : doses;
        for (String key : List.of("true_counts", "activity_mbq", "duration_s")) {
            if (reference.has(key)) {
                Double wanted = reference.get(key).count(0, Protocol.MOST_COUNTS);
                matching = matching.stream()
                        .filter(dose -> wanted.equals(dose.settings().get(key)))
                        .toList();
                if (matching.isEmpty()) {
                    throw reference
                            .get(key)
                            .error("is not a dose of this study for the reference's method. Give one of: "
                                    + DoseNames.labels(doses) + ".");
                }
            }
        }
        return matching.get(matching.size() - 1);
    }

    /** A figure's margin for each of the things that are measured: one for all, or a block under their names. */
    public static <T> Map<T, Double> margins(
            YamlValue given, Figure figure, List<T> measures, Function<T, String> name) {
        Map<T, Double> margins = new LinkedHashMap<>();
        for (T measure : measures) {
            YamlValue own = given.isBlock()
                    ? given.block(measures.stream().map(name).toArray(String[]::new))
                            .get(name.apply(measure))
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
        arm.putAll(
                reference.dose().isThinned()
                        ? Map.of("dose", reference.dose().label())
                        : reference.dose().settings());
        arm.remove("uptake_min");
        Map<String, Object> named = new LinkedHashMap<>();
        margins.forEach((figure, byMeasure) -> {
            Map<String, Double> own = new LinkedHashMap<>();
            byMeasure.forEach((measure, margin) -> own.put(measure.text(), margin));
            named.put(figure.text(), own);
        });
        named.putAll(areaMargins);
        Map<String, Object> settings = new TreeMap<>(Map.of("reference", arm, "margins", named));
        if (ctDoseMsv != null) {
            settings.put("ct_dose_msv", ctDoseMsv);
        }
        if (msvPerMBq != null) {
            settings.put("msv_per_mbq", msvPerMBq);
        }
        if (!withoutTruth.across().isEmpty()) {
            settings.put("rank_without_truth", withoutTruth.settings());
        }
        return settings;
    }
}
