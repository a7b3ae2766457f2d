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
import org.merit.core.image.Grid;
import org.merit.io.pet.ScannerFiles;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.beds.Beds;
import org.merit.pet.engine.Engine;
import org.merit.pet.events.Shares;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;
import org.merit.trial.cache.Key;

/**
 * How each patient is scanned: a study's {@code scan} block.
 *
 * @param scannerSource the scanner's name or file, as the study gives it
 * @param doses the thinned ones and then the scanned ones, each from the lowest to the highest
 * @param realizations scans with fresh noise at each dose
 * @param twinRealizations the same for a lesion-absent twin, which only detection tasks scan
 * @param simulated the scanner that gives the counts, where {@code scanner} is the one that methods are told of
 * @param noise a name that gives the same patients other noise; usually empty
 */
public record Protocol(
        Scanner scanner,
        String scannerSource,
        List<DoseLevel> doses,
        int realizations,
        int twinRealizations,
        @Nullable Thinned thinned,
        ScanSetup setup,
        Scanner simulated,
        String noise) {
    static final double LEAST_COUNTS = 1e3;
    static final double MOST_COUNTS = 1e9;

    private static final int MAX_DOSES = 20;
    private static final String DEFAULT_SCANNER = "biograph-mct";
    private static final double DEFAULT_COUNTS = 20e6;
    private static final double DEFAULT_DURATION_S = 120;

    public Protocol {
        doses = List.copyOf(doses);
    }

    /** The same, with counts from a scanner that has the same sinogram and image but performs differently. */
    public Protocol simulatedWith(Scanner other) {
        return new Protocol(
                scanner, scannerSource, doses, realizations, twinRealizations, thinned, setup, other, noise);
    }

    /** The same, with noise that is independent of that under any other name. */
    public Protocol withNoise(String name) {
        return new Protocol(
                scanner, scannerSource, doses, realizations, twinRealizations, thinned, setup, simulated, name);
    }

    public Engine engine() {
        return setup.physics().engine();
    }

    public Beds beds() {
        return setup.beds();
    }

    /** The grid of every image, about the patient's isocentre. */
    public Grid imageGrid() {
        return beds().imageGrid(scanner);
    }

    /** A new simulator of one bed position. */
    public Simulator simulator() {
        return setup.physics().simulator(simulated, scanner);
    }

    /** The key of something that also depends on all that decides a scan's expected counts, bar the patient and the dose. */
    public Key key(Key base) {
        Key key = base.with("scanner", scanner);
        key = setup.equals(ScanSetup.DEFAULT) ? key : key.with("setup", setup.settings());
        return simulated.equals(scanner) ? key : key.with("simulated", simulated);
    }

    /** The beds alone, which the population needs before the doses can be read. */
    static Beds beds(YamlValue scan, Path folder) {
        return read(scan.with("thinned", null), folder, unused -> {}).beds();
    }

    /** The scanner alone, which the population needs before the doses can be read. */
    static Scanner scanner(YamlValue scan, Path folder) {
        return read(scan.with("thinned", null), folder, unused -> {}).scanner();
    }

    static Protocol read(YamlValue value, Path folder, Consumer<Path> fileRead) {
        YamlBlock scan = value.block(
                "scanner",
                "engine",
                "isotope",
                "breathing",
                "beds",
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
        ScanSetup setup = ScanSetup.read(scan);
        List<DoseLevel> scanned = (scan.has("activity_mbq")
                        ? byActivity(scan, setup.isotope())
                        : byCounts(scan, setup.isotope()))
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
                thinned,
                setup,
                scanner,
                "");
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

    private static Stream<Dose> byCounts(YamlBlock scan, Isotope isotope) {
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
        return counts.stream().map(count -> scan.locate(() -> new Dose.TrueCounts(count, durationS, isotope)));
    }

    private static Stream<Dose> byActivity(YamlBlock scan, Isotope isotope) {
        List<Double> durations = scan.has("duration_s") ? durations(scan) : List.of(DEFAULT_DURATION_S);
        double uptakeMin = scan.get("uptake_min").number(0, isotope.latestUptakeMin(), isotope.usualUptakeMin());
        return Lists.distinct(scan.get("activity_mbq"), item -> item.number(0.01, isotope.mostMBq()), List.of())
                .stream()
                .flatMap(activity -> durations.stream()
                        .map(seconds -> scan.locate(() -> new Dose.Activity(activity, seconds, uptakeMin, isotope))));
    }

    private static List<Double> durations(YamlBlock scan) {
        return Lists.distinct(scan.get("duration_s"), item -> item.number(0.1, 7200), List.of());
    }

    Map<String, Object> settings(boolean twins) {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("scanner", scannerSource);
        settings.putAll(setup.settings());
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
