package org.merit.workflow.real;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Tissue;
import org.merit.workflow.Cohort;

/**
 * A table of real patients, every file of which has been read and checked. Nothing here that may reach a result holds a
 * case's id or a file's name: a patient is known by its place in the table, from 1.
 *
 * @param settings with the lesions' organ chosen
 */
public record RealPatients(RealSettings settings, Result.Input table, List<RealPatient> all) {
    private static final int MOST_NAMED = 10;

    /** Refuses the whole table if any patient cannot be used, and names them. */
    public static RealPatients read(RealSettings given, Workers workers) {
        InputTable table = Tables.read(given.cases(), "case");
        boolean raw = table.find("scan").isPresent();
        if (!raw && (table.find("image").isEmpty() || table.find("ct").isEmpty())) {
            throw table.fault("needs the columns image and ct for patients' images, or scan for their raw data.");
        }
        Range contrast = given.lesions().contrast();
        if (raw && contrast != null && contrast.low() <= 1) {
            throw new InputException(
                    "Counts can only be added to raw data, so the lesions' contrast must be above 1. Raise it.");
        }
        RealSettings settings = given.orIn(hasMasks(table) ? Tissue.SOFT_TISSUE : Tissue.LUNG);
        Cohort cohort = Cohort.of(table, raw ? "scan" : "image");
        ScannedPatient.Shared shared = new ScannedPatient.Shared();
        Cohort.Outcome<RealPatient> outcome = cohort.run(workers, Progress.NONE, (subject, row, threads) -> {
            RealRow cells = RealRow.of(table, cohort, subject, row, raw);
            return raw
                    ? new ScannedPatient(cells, settings, shared, threads)
                    : new ImagedPatient(cells, settings, threads);
        });
        if (!outcome.failed().isEmpty()) {
            throw table.fault(outcome.failed().size() + " of its " + table.size()
                    + " patients cannot be used. Mend or remove them."
                    + outcome.failed().stream()
                            .limit(MOST_NAMED)
                            .map(failure ->
                                    "\nRow " + failure.row() + ", case " + failure.id() + ": " + failure.reason())
                            .collect(Collectors.joining()));
        }
        List<RealPatient> all = outcome.done().stream().map(Cohort.Done::value).toList();
        requireDistinct(table, all, raw ? "scan" : "image");
        return new RealPatients(settings, outcome.input(), all);
    }

    /** Whether a table is one of raw data, without reading the files that it names. */
    public static boolean listsScans(Path cases) {
        return Tables.read(cases, "case").find("scan").isPresent();
    }

    /** Whether they come as raw data. Otherwise all come as images. */
    public boolean raw() {
        return all.get(0) instanceof ScannedPatient;
    }

    /** The patient of median weight, or the lighter of the middle two. */
    public RealPatient reference() {
        return all.stream()
                .sorted(Comparator.comparingDouble(patient -> patient.checked().weightKg()))
                .toList()
                .get((all.size() - 1) / 2);
    }

    /** The table, and each patient's fingerprints under its place and column. */
    public List<Result.Input> inputs() {
        List<Result.Input> inputs = new ArrayList<>(List.of(table));
        for (int n = 0; n < all.size(); n++) {
            String patient = "patient " + (n + 1) + ", ";
            all.get(n)
                    .checked()
                    .fingerprints()
                    .forEach((column, hash) -> inputs.add(new Result.Input(patient + column, hash)));
        }
        return inputs;
    }

    /** The files themselves, which no output may replace. */
    public List<Path> files() {
        return all.stream()
                .flatMap(patient -> patient.row().files().values().stream())
                .toList();
    }

    /** Each doubt once, with the patients that it concerns. */
    public List<String> warnings() {
        Map<String, List<String>> whose = new LinkedHashMap<>();
        for (int n = 0; n < all.size(); n++) {
            for (String warning : all.get(n).checked().warnings()) {
                whose.computeIfAbsent(warning, unused -> new ArrayList<>()).add(String.valueOf(n + 1));
            }
        }
        List<String> warnings = new ArrayList<>();
        whose.forEach((warning, numbers) -> warnings.add((numbers.size() == 1
                        ? "Patient " + numbers.get(0)
                        : numbers.size() == all.size() ? "All patients" : "Patients " + String.join(", ", numbers))
                + ": " + warning));
        if (!raw()
                && all.stream()
                                .map(patient -> patient.checked().fingerprints().get("ct"))
                                .distinct()
                                .count()
                        < all.size()) {
            warnings.add(
                    "Some patients share a CT. If they are one person, keep one row: the intervals count each row as another patient.");
        }
        return warnings;
    }

    private static boolean hasMasks(InputTable table) {
        Optional<Column> masks = table.find("mask")
                .filter(column -> IntStream.range(0, table.size()).anyMatch(row -> !column.isMissing(row)));
        masks.ifPresent(column -> IntStream.range(0, table.size())
                .filter(column::isMissing)
                .findFirst()
                .ifPresent(row -> {
                    throw column.fault(row, "is empty. Give every patient a mask, or none.");
                }));
        return masks.isPresent();
    }

    private static void requireDistinct(InputTable table, List<RealPatient> all, String column) {
        Map<String, Integer> seen = new HashMap<>();
        for (int row = 0; row < all.size(); row++) {
            Integer first = seen.putIfAbsent(
                    Objects.requireNonNull(all.get(row).checked().fingerprints().get(column)), row);
            if (first != null) {
                throw table.fault(
                        row,
                        "has the same " + column + " as row " + table.line(first)
                                + ". Each patient may count only once: remove one.");
            }
        }
    }
}
