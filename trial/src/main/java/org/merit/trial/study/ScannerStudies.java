package org.merit.trial.study;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.merit.core.InputException;
import org.merit.io.pet.ScannerFiles;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.scanner.Scanner;

/**
 * A study whose {@code scan.scanner} is a list: one {@link Study} for each scanner, all of the very same patients and
 * lesions. The first has the noise that it would have alone, and each other scanner has noise of its own.
 *
 * @param byScanner in the order written, under each scanner's name
 */
public record ScannerStudies(Map<String, Study> byScanner) {
    private static final int MAX_SCANNERS = 8;

    public static ScannerStudies read(YamlValue document, TrialRequest request) {
        request.requireNoSavedImages(StudyKind.SCANNERS.words());
        YamlValue list = Variant.get(Variant.get(document, "scan"), "scanner");
        List<YamlValue> items = list.items();
        if (items.size() < 2 || items.size() > MAX_SCANNERS) {
            throw list.error("as a list must have 2 to " + MAX_SCANNERS + " scanners, but has " + items.size()
                    + ". Write one scanner without brackets, and split a longer list.");
        }
        List<Scanner> scanners = items.stream()
                .map(item -> item.locate(() -> ScannerFiles.resolve(item.text(), request.folder())))
                .toList();
        Map<String, Study> studies = new LinkedHashMap<>();
        for (int n = 0; n < items.size(); n++) {
            YamlValue item = items.get(n);
            String name = unused(scanners.get(n).name(), studies.keySet());
            UnaryOperator<Protocol> noise = n == 0 ? UnaryOperator.identity() : protocol -> protocol.withNoise(name);
            YamlValue own = Variant.changed(document, List.of("scan", "scanner"), unused -> item);
            try {
                Variant variant = new Variant(scanners, noise, null);
                studies.put(name, StudyFile.read(own, request.file(), request.patients(), request.seed(), variant));
            } catch (InputException e) {
                throw n == 0 ? e : e.in("With " + name);
            }
            requireComparable(list, studies.values());
        }
        return new ScannerStudies(Collections.unmodifiableMap(studies));
    }

    /** Copies of one scanner are numbered from the second on. */
    private static String unused(String name, Set<String> taken) {
        String free = name;
        for (int copy = 2; taken.contains(free); copy++) {
            free = name + " (" + copy + ")";
        }
        return free;
    }

    private static void requireComparable(YamlValue list, Collection<Study> studies) {
        if (studies.stream()
                .map(study -> study.cohort().real())
                .anyMatch(real -> real != null && real.patients().raw())) {
            throw list.error("cannot be a list for raw data, which one scanner measured. Give that scanner.");
        }
        if (studies.stream().map(study -> study.cohort().key()).distinct().count() > 1) {
            throw list.error("has scanners that would not see the same patients. Give the lesions' axial_reach_mm and"
                    + " radial_reach_mm, and scan one bed position.");
        }
    }
}
