package org.merit.workflow.thin;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.listmode.ListFile;
import org.merit.io.listmode.ListFiles;
import org.merit.io.listmode.RealizationFolder;
import org.merit.io.pet.ScanFiles;
import org.merit.pet.beds.BedScans;
import org.merit.pet.events.Census;
import org.merit.pet.events.ListThinning;
import org.merit.pet.events.Shares;
import org.merit.workflow.events.CountInfo;

/** {@code merit thin}: writes realisations that each keep a random share of a scan's counts, in its own format. */
public final class Thin {
    private Thin() {}

    public static Result run(Path parent, ThinSettings settings, Path folder, Workers workers, Progress progress) {
        Result.Builder result = Result.builder("thin", "Thinned scans")
                .setting("true_counts", settings.trueCounts())
                .setting("fraction", settings.fraction())
                .setting("realizations", settings.realizations())
                .setting("seed", settings.seed().value());
        if (ScanFiles.isScan(parent) && !ListFiles.isList(parent)) {
            thinScan(parent, settings, folder, workers, result);
        } else {
            thinList(parent, settings, folder, workers, progress, result);
        }
        return result.build();
    }

    private static void thinScan(
            Path file, ThinSettings settings, Path folder, Workers workers, Result.Builder result) {
        RealizationFolder.check(folder, settings.realizations(), List.of(file));
        BedScans parent = ScanFiles.readBeds(file, workers);
        result.input(InputFiles.describe(file));
        Shares shares = settings.shares(parent.netTrues(), file);
        OutputFiles.checkRoom(folder, (long) (shares.fraction()
                * shares.realizations()
                * (double) file.toFile().length()));
        List<BedScans> scans = parent.thinned(shares.fraction(), shares.realizations(), settings.seed(), workers);
        try (RealizationFolder out = new RealizationFolder(folder)) {
            workers.forEach(scans.size(), n -> ScanFiles.write(scans.get(n), out.draft(n)));
            out.commit();
        }
        new ThinReport(file, folder, shares, result).ofScans(parent, scans);
    }

    private static void thinList(
            Path path, ThinSettings settings, Path folder, Workers workers, Progress progress, Result.Builder result) {
        ListFile file = ListFiles.open(path);
        RealizationFolder.check(folder, settings.realizations(), file.files());
        Census parent = CountInfo.census(file, result, workers, progress.part(0, 0.5));
        Shares shares = settings.shares((double) parent.netTrues(), path);
        double words = shares.fraction() * (double) (parent.prompts() + parent.delayeds())
                + (double) (parent.timeMarks() + parent.otherTags());
        OutputFiles.checkRoom(folder, (long) (words * shares.realizations() * file.wordBytes()));
        try (RealizationFolder out = new RealizationFolder(folder)) {
            List<ListFile.Writer> writers = IntStream.range(0, shares.realizations())
                    .mapToObj(n -> file.thinned(shares.fraction(), out.stream(n), out.draft(n)))
                    .toList();
            List<Census> kept = ListThinning.run(
                    file.watched("Thinning", progress.part(0.5, 1)),
                    file.intervalMs(),
                    shares.fraction(),
                    writers,
                    settings.seed());
            for (int n = 0; n < kept.size(); n++) {
                writers.get(n).finish(kept.get(n));
            }
            out.commit();
            new ThinReport(path, folder, shares, result).ofLists(file, parent, kept);
        }
    }
}
