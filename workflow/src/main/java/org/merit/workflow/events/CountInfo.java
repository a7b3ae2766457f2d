package org.merit.workflow.events;

import java.nio.file.Path;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.InputFiles;
import org.merit.io.listmode.EventFile;
import org.merit.io.listmode.ListFile;
import org.merit.io.listmode.ListFiles;
import org.merit.io.listmode.PetlinkFile;
import org.merit.io.listmode.PetlinkHeader;
import org.merit.io.listmode.RealizationFolder;
import org.merit.io.pet.ScanFiles;
import org.merit.pet.beds.BedScans;
import org.merit.pet.events.Addresses;
import org.merit.pet.events.Census;
import org.merit.pet.scan.Scan;

/** {@code merit info} for raw data: a list of events, or Merit's scan. */
public final class CountInfo {
    private CountInfo() {}

    public static boolean describes(Path path) {
        return ScanFiles.holdsScan(path) || ListFiles.isList(path);
    }

    public static Result run(Path path, Workers workers, Progress progress) {
        return ScanFiles.holdsScan(path) ? ofScan(path, workers) : ofList(path, workers, progress);
    }

    /** The refusal of a path that holds no image: its own, unless the path is a folder that {@code thin} wrote. */
    public static InputException refusal(Path path, InputException own) {
        Path first = RealizationFolder.file(path, 0);
        return describes(first)
                ? new InputException("This folder holds thinned realisations. Name one, such as " + first + ".")
                        .in(path)
                : own;
    }

    /** Counts a list's words while its files are fingerprinted, and puts those and the warnings in the result. */
    public static Census census(ListFile file, Result.Builder result, Workers workers, Progress progress) {
        Census[] census = new Census[1];
        workers.forEach(2, task -> {
            if (task == 0) {
                census[0] = file.census(progress, result::warning);
            } else {
                file.files().forEach(part -> result.input(InputFiles.describe(part)));
            }
        });
        return census[0];
    }

    private static Result ofScan(Path path, Workers workers) {
        BedScans scan = ScanFiles.readBeds(path, workers);
        Result.Builder result = Result.builder("info", "Scan").input(InputFiles.describe(path));
        double netTrues = scan.netTrues();
        result.answer(
                path + " holds a scan of " + (scan.isSeveral() ? scan.beds().size() + " beds of " : "")
                        + Numbers.rounded(scan.exposure().durationS(), 6) + " s on "
                        + scan.scanner().name() + ": "
                        + Numbers.count((double) scan.counts().prompts()) + " prompts and "
                        + Numbers.count(netTrues) + " net trues.");
        result.table(
                "counts",
                "Counts",
                "A scan has no delayeds. Its net trues are its prompts minus its expected randoms, and include scatter.",
                Table.withColumns("prompts", "randoms", "net_trues", "duration_s")
                        .row(
                                scan.counts().prompts(),
                                scan.counts().randoms(),
                                netTrues,
                                scan.exposure().durationS())
                        .build(),
                NamedTable.Shown.SUMMARY);
        acquisition("Merit's scan", scan.first(), result);
        BedTable.add(scan, result);
        return result.build();
    }

    private static Result ofList(Path path, Workers workers, Progress progress) {
        ListFile file = ListFiles.open(path);
        Result.Builder result = Result.builder("info", "List-mode data");
        Census census = census(file, result, workers, progress);
        boolean timed = census.timeMarks() > 0;
        result.answer(path + " holds " + (timed ? Numbers.plain(census.durationS()) + " s of " : "") + file.format()
                + ": " + census.prompts() + " prompts and " + census.delayeds() + " delayeds, so " + census.netTrues()
                + " net trues.");
        result.table(
                "counts",
                "Counts",
                "Net trues are prompts minus delayeds, and include scatter. The duration runs from the first time mark to the end of the last one's interval.",
                Table.withColumns("prompts", "delayeds", "net_trues", "duration_s", "time_marks", "other_tags", "words")
                        .row(
                                census.prompts(),
                                census.delayeds(),
                                census.netTrues(),
                                timed ? census.durationS() : null,
                                census.timeMarks(),
                                census.otherTags(),
                                census.words())
                        .build(),
                NamedTable.Shown.SUMMARY);
        if (file instanceof PetlinkFile petlink) {
            PetlinkHeader header = petlink.header();
            Table.Builder row = columns()
                    .row(
                            file.format(),
                            header.scanner().orElse(header.system()),
                            header.isotope(),
                            boxed(file.activityMBq()),
                            boxed(header.uptakeMin()),
                            null);
            acquisition(row, file.addresses(), result);
        } else {
            acquisition(file.format(), ((EventFile) file).acquisition(), result);
        }
        return result.build();
    }

    private static void acquisition(String format, Scan scan, Result.Builder result) {
        Table.Builder row = columns()
                .row(
                        format,
                        scan.scanner().name(),
                        scan.scanner().calibrated() ? scan.exposure().isotope().label() : null,
                        scan.exposure().activityMBq(),
                        scan.exposure().uptakeMin(),
                        scan.scanner().calibrated() ? scan.weightKg() : null);
        acquisition(row, Addresses.of(scan.scanner().layout()), result);
        if (!scan.scanner().calibrated()) {
            result.answer("It was measured and is not calibrated, so its images are not in SUV.");
        }
    }

    private static void acquisition(Table.Builder row, Addresses addresses, Result.Builder result) {
        result.answer("Its counts lie in " + addresses.describe() + ".");
        result.table(
                "acquisition",
                "Acquisition",
                "The activity is at the time of injection. For thinned data it is the equivalent activity.",
                row.build(),
                NamedTable.Shown.SUMMARY);
    }

    private static Table.Builder columns() {
        return Table.withColumns("format", "scanner", "isotope", "activity_mbq", "uptake_min", "weight_kg");
    }

    private static @Nullable Double boxed(OptionalDouble value) {
        return value.isPresent() ? value.getAsDouble() : null;
    }
}
