package org.merit.workflow.observe;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.io.study.ImageRow;
import org.merit.stats.study.Ids;

/** Which patients train the observers. The others test them, under every method alike. */
record Split(List<Sample> training, List<Sample> test) {
    private static final String ONE_IMAGE = " Without a column 'patient', cases that share an image are one patient.";

    /** As the table says; or else a share of the patients of each kind, by the methods and classes that they have. */
    static Split of(List<Sample> samples, double trainingShare, Seed seed) {
        Set<String> trainers =
                samples.get(0).first().training() == null ? drawn(samples, trainingShare, seed) : stated(samples);
        return new Split(
                samples.stream()
                        .filter(sample -> trainers.contains(sample.patient()))
                        .toList(),
                samples.stream()
                        .filter(sample -> !trainers.contains(sample.patient()))
                        .toList());
    }

    /** Refuses cases among which a method lacks those without a signal or, if both are needed, those with one. */
    static void requireClasses(List<Sample> samples, List<String> methods, String purpose, boolean both) {
        Set<List<?>> found = new HashSet<>();
        samples.forEach(sample -> found.add(List.of(sample.method(), sample.present())));
        for (String method : methods) {
            for (boolean present : both ? List.of(false, true) : List.of(false)) {
                if (!found.contains(List.of(method, present))) {
                    throw new InputException(
                            "there is no " + purpose + " case of method " + Ids.quote(method) + " with the signal "
                                    + (present ? "present" : "absent") + ". Add patients, or change the split with"
                                    + " --train-fraction or a column 'set'." + ONE_IMAGE);
                }
            }
        }
    }

    /** Whether some image holds both training and test cases. */
    boolean sharesImages() {
        Set<List<?>> trained =
                training.stream().map(sample -> Sample.picture(sample.first())).collect(Collectors.toSet());
        return test.stream().anyMatch(sample -> trained.contains(Sample.picture(sample.first())));
    }

    private static Set<String> stated(List<Sample> samples) {
        Map<String, ImageRow> firsts = new HashMap<>();
        Set<String> trainers = new HashSet<>();
        for (Sample sample : samples) {
            for (ImageRow row : sample.rows()) {
                ImageRow first = firsts.computeIfAbsent(sample.patient(), patient -> row);
                if (!Objects.equals(first.training(), row.training())) {
                    throw Samples.conflict(
                            first,
                            row,
                            "put patient " + Ids.quote(sample.patient())
                                    + " both in training and in testing. Keep each patient on one side." + ONE_IMAGE);
                }
                if (Objects.equals(row.training(), true)) {
                    trainers.add(sample.patient());
                }
            }
        }
        return trainers;
    }

    private static Set<String> drawn(List<Sample> samples, double share, Seed seed) {
        Map<String, Set<String>> kinds = new HashMap<>();
        samples.forEach(sample -> kinds.computeIfAbsent(sample.patient(), patient -> new TreeSet<>())
                .add(sample.present() + " " + sample.method()));
        record Lot(String patient, String kind, long draw) {}
        List<Lot> lots = kinds.entrySet().stream()
                .map(one -> new Lot(
                        one.getKey(),
                        one.getValue().toString(),
                        seed.derive("split").derive(one.getKey()).value()))
                .sorted(Comparator.comparing(Lot::kind).thenComparingLong(Lot::draw))
                .toList();
        return IntStream.range(0, lots.size())
                .filter(i -> Math.round((i + 1) * share) > Math.round(i * share))
                .mapToObj(i -> lots.get(i).patient())
                .collect(Collectors.toSet());
    }
}
