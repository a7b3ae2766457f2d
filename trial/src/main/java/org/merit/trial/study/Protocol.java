package org.merit.trial.study;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.io.pet.ScannerFiles;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.events.Shares;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Dose;

/**
 * How each patient is scanned: a study's {@code scan} block.
 *
 * @param scannerSource the scanner's name or file, as the study gives it
 * @param doses the thinned ones and then the scanned ones, each from the lowest to the highest
 * @param realizations scans with fresh noise at each dose
 * @param twinRealizations the same for a lesion-absent twin, which only detection tasks scan
 */
public record Protocol(
        Scanner scanner,
        String scannerSource,
        List<DoseLevel> doses,
        int realizations,
        int twinRealizations,
        @Nullable Thinned thinned) {
    static final double LEAST_COUNTS = 1e3;
    static final double MOST_COUNTS = 1e9;

    private static final int MAX_DOSES = 20;
    private static final String DEFAULT_SCANNER = "biograph-mct";
    private static final double DEFAULT_COUNTS = 20e6;
    private static final double DEFAULT_DURATION_S = 120;

    public Protocol {
        doses = List.copyOf(doses);
    }

    /** The scanner alone, which the population needs before the doses can be read. */
    static Scanner scanner(YamlValue scan, Path folder) {
        return read(scan.with("thinned", null), folder, unused -> {}).scanner();
    }

    static Protocol read(YamlValue value, Path folder, Consumer<Path> fileRead) {
        YamlBlock scan = value.block(
                "scanner",
                "true_counts",
                "activity_mbq",
                "duration_s",
                "uptake_min",
                "realizations",
                "twin_realizations",
                "thinned");
        String source = scan.get("scanner").text(DEFAULT_SCANNER);
        Scanner scanner = scan.get("scanner").locate(() -> ScannerFiles.resolve(source, folder));
        scan.get("scanner").locate(() -> ScannerFiles.file(source, folder)).ifPresent(fileRead);
        scan.notBoth("true_counts", "activity_mbq");
        List<DoseLevel> scanned = (scan.has("activity_mbq") ? byActivity(scan) : byCounts(scan))
                .limit(MAX_DOSES + 1)
                .map(DoseLevel::new)
                .sorted(Comparator.comparingDouble(DoseLevel::amount))
                .toList();
        int realizations = scan.get("realizations").integer(1, 1000, 2);
        Thinned thinned = scan.has("thinned") ? Thinned.read(scan.get("thinned"), scanned, realizations) : null;
        List<DoseLevel> doses = Stream.concat(
                        thinned == null ? Stream.empty() : thinned.doses().stream(), scanned.stream())
                .toList();
        if (doses.size() > MAX_DOSES) {
            throw scan.error("has more than " + MAX_DOSES + " doses. Split the study.");
        }
        return new Protocol(
                scanner,
                source,
                doses,
                realizations,
                scan.get("twin_realizations").integer(1, 1000, 1),
                thinned);
    }

    /** The doses that are not thinned from another. */
    public List<DoseLevel> scanned() {
        return doses.stream().filter(dose -> !dose.isThinned()).toList();
    }

    /** Of a patient at one dose. */
    public int realizations(DoseLevel dose) {
        if (thinned == null) {
            return realizations;
        }
        return dose.isThinned()
                ? thinned.realizations()
                : dose.equals(thinned.parent()) ? thinned.parentRealizations() : realizations;
    }

    /** Of a twin at one dose. */
    public int twinRealizations(DoseLevel dose) {
        if (thinned != null && dose.equals(thinned.parent())) {
            return Math.min(twinRealizations, thinned.parentRealizations());
        }
        return dose.isThinned() ? Math.min(twinRealizations, Shares.MAX_REALIZATIONS) : twinRealizations;
    }

    /** Of a training patient at one dose. */
    public int trainingRealizations(DoseLevel dose) {
        return thinned != null && dose.isThinned() ? thinned.trainingRealizations() : 1;
    }

    private static Stream<Dose> byCounts(YamlBlock scan) {
        if (scan.has("uptake_min")) {
            throw scan.get("uptake_min")
                    .error("goes with activity_mbq. Give that in place of true_counts, or remove this.");
        }
        List<Double> durations = durations(scan);
        if (durations.size() > 1) {
            throw scan.get("duration_s")
                    .error(
                            "may be a list only with activity_mbq. Add that in place of true_counts, or give one duration.");
        }
        Double durationS = durations.isEmpty() ? null : durations.get(0);
        List<Double> counts = Lists.distinct(
                scan.get("true_counts"), item -> item.count(LEAST_COUNTS, MOST_COUNTS), List.of(DEFAULT_COUNTS));
        return counts.stream().map(count -> scan.locate(() -> new Dose.TrueCounts(count, durationS)));
    }

    private static Stream<Dose> byActivity(YamlBlock scan) {
        List<Double> durations = scan.has("duration_s") ? durations(scan) : List.of(DEFAULT_DURATION_S);
        double uptakeMin = scan.get("uptake_min").number(0, 600, 60);
        return Lists.distinct(scan.get("activity_mbq"), item -> item.number(0.01, 2000), List.of()).stream()
                .flatMap(activity -> durations.stream()
                        .map(seconds -> scan.locate(() -> new Dose.Activity(activity, seconds, uptakeMin))));
    }

    private static List<Double> durations(YamlBlock scan) {
        return Lists.distinct(scan.get("duration_s"), item -> item.number(0.1, 7200), List.of());
    }

    Map<String, Object> settings(boolean twins) {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("scanner", scannerSource);
        for (String key : scanned().get(0).settings().keySet()) {
            List<?> values = scanned().stream()
                    .map(dose -> Objects.requireNonNull(dose.settings().get(key)))
                    .distinct()
                    .toList();
            settings.put(key, values.size() == 1 ? values.get(0) : values);
        }
        settings.put("realizations", realizations);
        if (twins) {
            settings.put("twin_realizations", twinRealizations);
        }
        if (thinned != null) {
            settings.put("thinned", thinned.settings());
        }
        return settings;
    }
}
