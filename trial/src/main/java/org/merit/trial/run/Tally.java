package org.merit.trial.run;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Study;

/** What one run computed, what it took from the cache, and where its time went. None of this enters the results. */
public final class Tally {
    public static final String PATIENTS = "patients";
    static final String TWINS = "twins";
    static final String TRAINING_PATIENTS = "training patients";
    static final String FITTING_PATIENTS = "fitting patients";
    static final String MODELS = "models";
    public static final String SCANS = "scans";

    /** A part of the work. */
    public enum Stage {
        PATIENTS,
        SIMULATION,
        RECONSTRUCTION,
        ESTIMATION,
        FITTING,
        OTHER_METHODS,
        MEASUREMENT,
        OBSERVERS,
        STATISTICS
    }

    private final String bodies;
    private final Map<String, String> written = new HashMap<>();
    private final Map<String, Integer> needed = new LinkedHashMap<>();
    private final Map<String, Integer> computed = new HashMap<>();
    private final Map<Stage, Double> seconds = new EnumMap<>(Stage.class);

    public Tally(Study study) {
        this(study, PATIENTS);
    }

    /** @param bodies what the lines call the bodies that are scanned, such as "frames" */
    public Tally(Study study, String bodies) {
        this.bodies = bodies;
        study.sweeps().forEach(sweep -> sweep.points().forEach(point -> written.put(point.name(), sweep.method())));
        Stream.concat(
                        Stream.of(PATIENTS, TWINS, TRAINING_PATIENTS, FITTING_PATIENTS, SCANS, MODELS),
                        study.methods().stream().map(this::imagesOf))
                .forEach(item -> needed.put(item, 0));
    }

    /** The points of a sweep are counted together. */
    public String imagesOf(Recipe method) {
        return (method.makesImage() ? "images by " : "estimates by ")
                + written.getOrDefault(method.name(), method.name());
    }

    public synchronized void need(String item) {
        needed.merge(item, 1, Integer::sum);
    }

    public synchronized void compute(String item) {
        computed.merge(item, 1, Integer::sum);
    }

    /** Does some work, and adds its time to a stage's. */
    public <T> T time(Stage stage, Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        synchronized (this) {
            seconds.merge(stage, (System.nanoTime() - start) / 1e9, Double::sum);
        }
        return result;
    }

    /** Three lines: computed, reused, and seconds by stage, added up over the patients that ran side by side. */
    public synchronized List<String> lines() {
        List<String> fresh = new ArrayList<>();
        List<String> reused = new ArrayList<>();
        needed.forEach((item, count) -> {
            int made = computed.getOrDefault(item, 0);
            String name = item.equals(PATIENTS) ? bodies : item;
            add(fresh, made, name);
            add(reused, count - made, name);
        });
        List<String> stages = seconds.entrySet().stream()
                .map(stage -> stage.getKey().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                        + String.format(Locale.ROOT, " %.1f s", stage.getValue()))
                .toList();
        return List.of(line("Computed", fresh), line("Reused", reused), line("Time, summed over patients", stages));
    }

    private static void add(List<String> list, int count, String item) {
        if (count > 0) {
            list.add(count + " " + (count == 1 ? item.replaceFirst("s\\b", "") : item));
        }
    }

    private static String line(String heading, List<String> parts) {
        return heading + ": " + (parts.isEmpty() ? "none" : String.join(", ", parts)) + ".";
    }
}
