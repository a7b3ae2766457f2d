package org.merit.workflow.events;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.listmode.EventFile;
import org.merit.io.listmode.ListFile;
import org.merit.io.listmode.ListFiles;
import org.merit.io.listmode.PetlinkFile;
import org.merit.pet.events.Census;
import org.merit.pet.events.Histogram;
import org.merit.pet.events.Rebinning;
import org.merit.pet.events.Window;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;

/** A list-mode file on its way to a scan. Making one checks the options and reads no events. */
public final class EventScan {
    private static final double COUNTING = 0.1;

    private final Path path;
    private final ListFile file;
    private final EventOptions options;
    private final Window asked;
    private final Result.Builder result;
    private final @Nullable PetlinkSetting setting;
    private final Scanner scanner;
    private final Rebinning bins;

    /** With {@code scannerFrame}, z rises with the ring number, whichever way the patient lay. */
    public EventScan(Path path, EventOptions options, boolean scannerFrame, Workers workers, Result.Builder result) {
        this.path = path;
        this.options = options;
        this.result = result;
        asked = options.window();
        file = ListFiles.open(path);
        options.given().forEach(result::setting);
        if (file instanceof PetlinkFile petlink) {
            setting = new PetlinkSetting(petlink, options, scannerFrame, workers, result);
            scanner = setting.scanner();
        } else {
            options.requireOnlyWindow(path);
            setting = null;
            scanner = ((EventFile) file).acquisition().scanner();
        }
        try {
            bins = new Rebinning(file.addresses(), scanner.layout(), setting != null && setting.mirrored());
        } catch (InputException e) {
            throw e.in(path);
        }
    }

    public Scanner scanner() {
        return scanner;
    }

    /** The point of the image's frame that lay at the scanner's centre. */
    public Vec3 isocentre() {
        return setting == null ? ((EventFile) file).acquisition().isocentre() : setting.isocentre();
    }

    /** Every file that it reads. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>(file.files());
        if (setting != null) {
            files.addAll(setting.inputs());
        }
        return files;
    }

    /** Adds up the events, and puts their counts in the result. */
    public Scan scan(Workers workers, Progress progress) {
        Census census = file.census(progress.part(0, COUNTING), result::warning);
        Window window = window(census);
        Scan whole = setting == null ? ((EventFile) file).acquisition() : setting.acquisition(census.durationS());
        Histogram histogram = new Histogram(scanner, bins, window, file.intervalMs());
        file.watched("Adding up events", progress.part(COUNTING, 1)).read(histogram);
        Scan scan = histogram.scan(whole, workers);
        long prompts = scan.counts().prompts();
        long delayeds = Math.round(scan.counts().randoms());
        if (histogram.inGaps() > 0) {
            result.warning(histogram.inGaps() + " events lie in the gaps between the blocks of " + scanner.name()
                    + ", and were left out. Check that --scanner describes the scanner that they come from.");
        }
        if (delayeds == 0 && setting != null) {
            result.warning("There are no delayeds, so randoms are not corrected.");
        }
        if (options.attenuation() != null
                && scan.outline().radiusMm() > scanner.fovRadiusMm() - 2 * scanner.voxelMm()) {
            result.warning(options.attenuation() + " reaches the edge of the field of view, "
                    + Numbers.rounded(scanner.fovRadiusMm(), 3) + " mm from the axis. Check --isocentre-mm.");
        }
        result.table(
                "events",
                "Events",
                "Those of the time window that lie in the scanner's sinogram. The expected randoms are fitted to the delayeds.",
                Table.withColumns("start_s", "end_s", "prompts", "delayeds", "net_trues", "left_out")
                        .row(
                                window.startS(),
                                window.endS(),
                                prompts,
                                delayeds,
                                prompts - delayeds,
                                histogram.beyond() + histogram.inGaps())
                        .build(),
                NamedTable.Shown.SUMMARY);
        return scan;
    }

    private Window window(Census census) {
        try {
            if (census.timeMarks() == 0) {
                throw new InputException("It has no time marks, so it cannot be made a scan. Check that it is whole.");
            }
            return asked.within(census.durationS(), file.intervalMs());
        } catch (InputException e) {
            throw e.in(path);
        }
    }
}
