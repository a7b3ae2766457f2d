package org.merit.trial.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.scanner.Scanner;

/**
 * A study with the block {@code uncertain}: the study as written, and again with each uncertain input at its low and
 * its high value. All have the same patients and seeds, and their methods are told only of the scanner as written.
 *
 * @param varied under a label such as "resolution × 1.2"
 * @param settings the block, for the report
 */
public record UncertainStudies(Study base, Map<String, Study> varied, Map<String, Object> settings) {
    /** The label of the study as written. */
    public static final String AS_WRITTEN = "as written";

    private static final String BLOCK = "uncertain";
    private static final String CORNERS = "corners";

    public static UncertainStudies read(YamlValue document, TrialRequest request) {
        request.requireNoSavedImages(StudyKind.UNCERTAIN.words());
        YamlBlock block = Variant.get(document, BLOCK)
                .block(Stream.concat(Arrays.stream(Uncertain.values()).map(Uncertain::key), Stream.of(CORNERS))
                        .toArray(String[]::new));
        block.notBoth(Uncertain.RESOLUTION_FACTOR.key(), Uncertain.RESOLUTION_FWHM_MM.key());
        block.notBoth(Uncertain.SCATTER_FACTOR.key(), Uncertain.SCATTER_FRACTION.key());
        Map<Uncertain, List<Double>> given = new EnumMap<>(Uncertain.class);
        Arrays.stream(Uncertain.values())
                .filter(input -> block.has(input.key()))
                .forEach(input -> given.put(input, input.ends(block.get(input.key()))));
        boolean corners = block.get(CORNERS).flag(false);
        if (given.size() < (corners ? 2 : 1)) {
            throw block.error("needs " + (corners ? "two or more inputs for corners" : "an input to vary")
                    + ". Add one, as in resolution_factor: [0.9, 1.25].");
        }
        YamlValue plain = document.with(BLOCK, null);
        Study base = StudyFile.read(plain, request.file(), request.patients(), request.seed());
        if (base.fits()) {
            throw block.error("would fit iqt anew for each value, and so tell it of the change. Run the study without"
                    + " this block, and give the method its model from DIR/models.");
        }
        Map<String, Object> settings = new LinkedHashMap<>();
        Map<String, Study> varied = new LinkedHashMap<>();
        given.forEach((input, ends) -> {
            settings.put(input.key(), ends);
            YamlValue place = block.get(input.key());
            input.requireEffect(place, base);
            List<Double> changes =
                    ends.stream().filter(end -> !input.isAsWritten(end, base)).toList();
            if (changes.isEmpty()) {
                throw place.error("is the study's own value, so nothing would change. Give [low, high] around it.");
            }
            input.requireWithinReach(place, base, changes.get(0));
            changes.forEach(end -> add(varied, Map.of(input, end), place, plain, base, request));
        });
        if (corners) {
            settings.put(CORNERS, true);
            corners(given, base).forEach(corner -> add(varied, corner, block.get(CORNERS), plain, base, request));
        }
        return new UncertainStudies(base, Collections.unmodifiableMap(varied), settings);
    }

    /** The study as written, and then the varied ones. */
    public Map<String, Study> all() {
        Map<String, Study> all = new LinkedHashMap<>(Map.of(AS_WRITTEN, base));
        all.putAll(varied);
        return all;
    }

    /** Every combination of ends that changes two or more inputs. */
    private static List<Map<Uncertain, Double>> corners(Map<Uncertain, List<Double>> given, Study base) {
        List<Map<Uncertain, Double>> corners = List.of(Map.of());
        for (Map.Entry<Uncertain, List<Double>> input : given.entrySet()) {
            List<Map<Uncertain, Double>> longer = new ArrayList<>();
            for (Map<Uncertain, Double> corner : corners) {
                for (double end : input.getValue()) {
                    Map<Uncertain, Double> more = new TreeMap<>(corner);
                    if (!input.getKey().isAsWritten(end, base)) {
                        more.put(input.getKey(), end);
                    }
                    longer.add(more);
                }
            }
            corners = longer;
        }
        return corners.stream().filter(corner -> corner.size() > 1).toList();
    }

    private static void add(
            Map<String, Study> varied,
            Map<Uncertain, Double> values,
            YamlValue place,
            YamlValue plain,
            Study base,
            TrialRequest request) {
        String label = values.entrySet().stream()
                .map(one -> one.getKey().label(one.getValue()))
                .collect(Collectors.joining(", "));
        try {
            YamlValue document = plain;
            Scanner scanner = base.protocol().scanner();
            for (Map.Entry<Uncertain, Double> one : values.entrySet()) {
                document = one.getKey().applyTo(document, base, one.getValue());
                scanner = one.getKey().applyTo(scanner, one.getValue());
            }
            Scanner actual = scanner;
            Variant variant = new Variant(List.of(), protocol -> protocol.simulatedWith(actual), null);
            varied.put(label, StudyFile.read(document, request.file(), request.patients(), request.seed(), variant));
        } catch (InputException e) {
            throw place.error("with " + label + ": " + e.getMessage());
        }
    }
}
