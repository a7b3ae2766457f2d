package org.merit.workflow.prediction;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.model.OutcomeModel.Training;
import org.merit.learn.outcome.Features;
import org.merit.workflow.comparison.Prose;

/** Hashes by which a saved model recognises its training patients. They do not hide an id that can be guessed. */
final class Marks {
    private static final int COLUMNS = 10;
    /** With fewer digits in a row, two patients could agree by chance. */
    private static final int LEAST_DIGITS = 15;

    private Marks() {}

    /** From the first table. */
    static Training of(Study study) {
        FeatureSource source = study.sources().get(0);
        List<String> columns = source.table().names().stream().limit(COLUMNS).toList();
        Features features = study.features(source, columns);
        Set<String> hashes = new TreeSet<>();
        IntStream.range(0, features.size())
                .forEach(row -> ofValues(features, row).ifPresent(hashes::add));
        study.patients().stream()
                .filter(patient -> study.hasIds())
                .map(Marks::ofId)
                .forEach(hashes::add);
        return new Training(study.patients().size(), study.outcomes().eventCount(), columns, List.copyOf(hashes));
    }

    /**
     * Leaves out the patients who have a training patient's values, whatever their ids.
     *
     * @param otherPatients whether a training patient's id alone is known to be a coincidence
     */
    static void leaveOut(Training training, Study study, boolean otherPatients, Result.Builder result) {
        Set<String> hashes = new HashSet<>(training.hashes());
        Set<String> seen = new TreeSet<>();
        for (FeatureSource source : study.sources()) {
            if (training.columns().stream().allMatch(source::has)) {
                Features features = study.features(source, training.columns());
                IntStream.range(0, features.size())
                        .filter(row ->
                                ofValues(features, row).filter(hashes::contains).isPresent())
                        .forEach(row -> seen.add(features.patients().get(row)));
            }
        }
        study.leaveOut(seen);
        if (study.patients().isEmpty()) {
            throw new InputException("The model was fitted to all of these patients, so they cannot test it. Give other"
                    + " patients, or cross-validate with --model.");
        }
        if (!seen.isEmpty()) {
            result.warning("The model was fitted to " + seen.size() + " of the patients, who were left out: "
                    + Prose.some(List.copyOf(seen)) + ".");
        }
        List<String> namesakes = study.patients().stream()
                .filter(patient -> hashes.contains(ofId(patient)))
                .toList();
        if (!namesakes.isEmpty() && !otherPatients) {
            throw new InputException(
                    "The model was fitted to patients with the ids " + Prose.some(namesakes)
                            + ". Remove them from the table; or if these are other people with the same ids, add --other-patients.");
        }
    }

    private static String ofId(String patient) {
        return hash("id " + patient);
    }

    /** Of the values that are not whole numbers, to six digits, so that saving the table again changes nothing. */
    private static Optional<String> ofValues(Features features, int row) {
        String values = Arrays.stream(features.columns())
                .map(column -> column[row])
                .filter(value -> Double.isFinite(value) && value != Math.rint(value))
                .map(value -> Numbers.rounded(value, 6))
                .collect(Collectors.joining(" "));
        return values.replaceAll("[^1-9]", "").length() < LEAST_DIGITS
                ? Optional.empty()
                : Optional.of(hash("values " + values));
    }

    private static String hash(String text) {
        return InputFiles.sha256(text).substring(0, 16);
    }
}
