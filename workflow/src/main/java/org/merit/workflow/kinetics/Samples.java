package org.merit.workflow.kinetics;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.result.Result;
import org.merit.io.kinetics.ActivityUnit;
import org.merit.io.kinetics.BloodKind;
import org.merit.io.kinetics.BloodTable;
import org.merit.io.kinetics.ScanFacts;
import org.merit.io.kinetics.ScanOptions;
import org.merit.pet.kinetics.Readings;

/** The user's blood files. They are read before the scan, and then matched to it in unit, clock and decay. */
final class Samples {
    /** Tissue over blood outside these limits is a slip of unit, such as Bq for kBq, and not biology. */
    private static final double LEAST_RATIO = 0.02;

    private static final double MOST_RATIO = 20;

    private final InputOptions options;
    private final List<BloodTable> tables;
    private final List<BloodTable> active;
    private final @Nullable BloodTable population;
    private final Result.Builder result;

    Samples(InputOptions options, ScanOptions scan, Result.Builder result) {
        this.options = options;
        this.result = result;
        tables = options.files().stream()
                .map(file -> new BloodTable(file, scan.timeUnit(), options.units(), result::warning))
                .toList();
        active = tables.stream().filter(BloodTable::hasActivity).toList();
        String name = options.population();
        population = name == null || name.equalsIgnoreCase("fdg")
                ? null
                : new BloodTable(Path.of(name), scan.timeUnit(), null, result::warning);
        if (hasActivity() && options.fromScan()) {
            throw new InputException("Both " + active.get(0).path() + " and a region of the scan would give the input."
                    + " Choose one. Beside a region, --input may hold parent_fraction alone.");
        }
    }

    boolean hasActivity() {
        return !active.isEmpty();
    }

    /** Notes the files as the result's inputs. */
    void record() {
        tables.forEach(table -> table.inputs().forEach(result::input));
        population().ifPresent(table -> table.inputs().forEach(result::input));
    }

    /** The population's curve, if it is in a file. */
    Optional<BloodTable> population() {
        return Optional.ofNullable(population);
    }

    /** The scan's unit, or failing that the blood's. */
    @Nullable
    ActivityUnit unit(ScanFacts scan) {
        return scan.unit() != null
                ? scan.unit()
                : active.stream()
                        .flatMap(table -> table.unit().stream())
                        .findFirst()
                        .orElse(null);
    }

    /** All the files' columns together. */
    Map<BloodKind, Readings> match(ScanFacts scan) {
        if (hasActivity()
                && !scan.correctionStated()
                && !scan.frames().startAtInjection()
                && !ActivityUnit.SUV.equals(scan.unit())) {
            throw new InputException("The scan starts " + Numbers.rounded(scan.startMin(), 3)
                    + " min after the injection, and does not say which moment it is corrected to for decay. Give"
                    + " --corrected-to injection; or scan-start, as scanners usually have it, with --isotope.");
        }
        Map<BloodKind, Readings> all = new EnumMap<>(BloodKind.class);
        for (BloodTable table : tables) {
            table.match(scan, unit(scan), options.correctedTo())
                    .forEach((kind, readings) -> all.merge(kind, readings, (first, second) -> {
                        if (first.areFrames() || second.areFrames()) {
                            throw new InputException("Only samples can be joined to another file's, not frames.")
                                    .in(table.path());
                        }
                        return first.and(second);
                    }));
        }
        return all;
    }

    /** Where a unit was not stated, refuses to take the two for the same if that cannot be checked or is absurd. */
    void checkUnits(ScanFacts scan, double tissueOverBlood) {
        boolean bloodHasUnits = active.stream().allMatch(BloodTable::hasUnits);
        if (!hasActivity() || (scan.unit() != null && bloodHasUnits)) {
            return;
        }
        String mend = " Say what they hold with "
                + (scan.unit() != null ? "--input-units." : bloodHasUnits ? "--units." : "--units and --input-units.");
        ActivityUnit unit = unit(scan);
        if (unit != null && Double.isNaN(unit.bqPerMl())) {
            throw new InputException(
                    "Of the scan and the blood, one holds " + unit.text() + " and the other gives no unit." + mend);
        }
        if (!(tissueOverBlood > LEAST_RATIO && tissueOverBlood < MOST_RATIO)) {
            throw new InputException("The tissue's values are " + Numbers.rounded(tissueOverBlood, 2)
                    + " times the blood's, so the two are hardly in one unit." + mend);
        }
        result.warning("The scan and the blood were taken to be in one unit." + mend);
    }
}
