package org.merit.trial.study;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.Measure;
import org.merit.measure.Segmenter;
import org.merit.measure.TrueOutline;
import org.merit.stats.nogold.verdict.Assessment;

/**
 * What is ranked as if the truth were unknown: a study's {@code compare.rank_without_truth}.
 *
 * @param across nothing if it is turned off
 * @param methods those of the study that take part
 * @param log whether the logarithms of the measure are ranked
 */
public record WithoutTruth(List<Across> across, List<String> methods, Measure measure, boolean log, int resamples) {
    /** Two cannot check each other. */
    public static final int FEWEST = 3;
    /** The fit with correlated noise has a parameter for each pair. */
    public static final int MOST = 8;

    private static final int DEFAULT_RESAMPLES = 200;

    public WithoutTruth {
        across = List.copyOf(across);
        methods = List.copyOf(methods);
    }

    /** The kind of thing that is ranked. */
    public enum Across {
        METHODS,
        SEGMENTERS;

        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** By default, whatever the study has enough of. Asking for what it lacks is refused. */
    static WithoutTruth read(YamlValue value, List<String> all, @Nullable Quantify quantify) {
        if (quantify == null || (value.isText() && !value.flag())) {
            if (value.isBlock() || value.flag(false)) {
                throw value.error("needs the task quantify.");
            }
            return new WithoutTruth(List.of(), all, Measure.SUV_MEAN, false, DEFAULT_RESAMPLES);
        }
        YamlBlock block = (value.isText() ? value.withEntries(Map.of()) : value)
                .block("across", "methods", "measure", "log", "resamples");
        List<String> methods = Lists.distinct(block.get("methods"), item -> item.choice(all), all);
        if (block.has("methods") && (methods.size() < FEWEST || methods.size() > MOST)) {
            throw block.get("methods").error("must name from " + FEWEST + " to " + MOST + " methods.");
        }
        List<Across> possible = Stream.of(Across.values())
                .filter(kind -> (kind == Across.METHODS ? methods : segmenters(quantify)).size() >= FEWEST)
                .toList();
        List<Across> across = Lists.distinct(block.get("across"), item -> across(item, possible), possible);
        if (across.isEmpty() && (value.isBlock() || value.isText())) {
            throw value.error("needs " + FEWEST + " or more methods, or segmenters besides true-outline.");
        }
        List<Measure> measured =
                quantify.quantities().stream().map(Quantity::measure).distinct().toList();
        Measure measure = measured.get(0);
        if (block.has("measure")) {
            block.get("measure").choice(measured.stream().map(Measure::text).toList());
            measure = Quantify.measure(block.get("measure"));
        }
        // Sizes span orders of magnitude, and their errors grow with them.
        boolean log = block.get("log").flag(measure == Measure.VOLUME_ML || measure == Measure.TLG);
        int resamples = block.get("resamples").integer(Assessment.LEAST_RESAMPLES, 10_000, DEFAULT_RESAMPLES);
        return new WithoutTruth(across, methods, measure, log, resamples);
    }

    private static Across across(YamlValue item, List<Across> possible) {
        List<String> names = Stream.of(Across.values()).map(Across::text).toList();
        Across across = Across.values()[names.indexOf(item.choice(names))];
        if (!possible.contains(across)) {
            throw item.error("needs " + FEWEST + " or more " + across.text()
                    + (across == Across.SEGMENTERS ? " besides true-outline." : "."));
        }
        return across;
    }

    /** Those that could be run on patients. */
    public static List<Segmenter> segmenters(Quantify quantify) {
        return quantify.segmenters().stream()
                .filter(segmenter -> !(segmenter instanceof TrueOutline))
                .toList();
    }

    Map<String, Object> settings() {
        return new TreeMap<>(Map.of(
                "across", across.stream().map(Across::text).toList(),
                "methods", methods,
                "measure", measure.text(),
                "log", log,
                "resamples", resamples));
    }
}
