package org.merit.workflow;

import java.nio.file.Path;
import java.util.List;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.pet.ScanFiles;
import org.merit.io.pet.SinogramFiles;
import org.merit.pet.scan.Scan;
import org.merit.workflow.events.EventOptions;
import org.merit.workflow.events.EventScan;

/** {@code merit histogram}: adds list-mode data into Merit's scan or, to a name in {@code .hs}, STIR's sinograms. */
public final class HistogramEvents {
    private HistogramEvents() {}

    public static Result run(Path list, EventOptions options, Path target, Workers workers, Progress progress) {
        Result.Builder result = Result.builder("histogram", "Histogram of events");
        ScanExport export = SinogramFiles.isHeaderName(target) ? new ScanExport(target) : null;
        EventScan events = new EventScan(list, options, export != null, workers, result);
        List<Path> inputs = events.files();
        if (export == null) {
            ScanFiles.checkTarget(target, inputs);
        } else {
            export.check(events.scanner().layout(), inputs);
        }
        double adding = export == null ? 1 : 0.5;
        Scan scan = events.scan(workers, progress.part(0, adding));
        workers.map(inputs.size(), n -> InputFiles.describe(inputs.get(n))).forEach(result::input);
        result.answer(
                "Wrote " + target + ": " + Numbers.count((double) scan.counts().prompts()) + " prompts from "
                        + Numbers.plain(scan.exposure().durationS()) + " s, in the "
                        + scan.scanner().layout().describe()
                        + " of " + scan.scanner().name() + ".");
        if (export == null) {
            ScanFiles.write(scan, target);
        } else {
            export.write(scan, workers, progress.part(adding, 1));
            result.answer(export.describe(scan));
        }
        result.add(LineTotals.of(scan).picture("prompts", "Prompts", "Counts"));
        return result.build();
    }
}
