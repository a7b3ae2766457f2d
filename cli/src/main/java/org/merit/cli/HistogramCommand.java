package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.HistogramEvents;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit histogram}. */
@Command(
        name = "histogram",
        description = "Add list-mode data into a scan or STIR's sinograms.",
        footer = {
            "%nExamples:",
            "  merit histogram patient.events --start-s 0 --end-s 60 -o first-minute.scan",
            "  merit histogram bed.l.hdr --attenuation ct --isocentre-mm 0,-160,-420 -o prompts.hs"
        })
final class HistogramCommand extends ResultCommand {
    @Parameters(paramLabel = "EVENTS", description = "Merit's events, or the header or data of 32-bit PETLINK.")
    @Nullable
    Path list;

    @Option(
            names = "-o",
            required = true,
            paramLabel = "SCAN",
            order = 1,
            description = "Write the scan here. A name ending in .hs gives STIR's sinograms instead.")
    @Nullable
    Path target;

    @Mixin
    EventOptionsMixin events = new EventOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(target));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return HistogramEvents.run(
                Objects.requireNonNull(list), events.options(), Objects.requireNonNull(target), workers, progress);
    }
}
