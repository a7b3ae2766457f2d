package org.merit.cli;

import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.Info;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code merit info}. */
@Command(
        name = "info",
        description =
                "List the images in a file, folder or zip, with their size, values and SUV; or the counts in a scan or list-mode file.",
        footer = {"%nExample:", "  merit info study.zip --out report"})
final class InfoCommand extends ResultCommand {
    @Mixin
    ImageSourceOptions source = new ImageSourceOptions();

    @Mixin
    ImageOptionsMixin image = new ImageOptionsMixin();

    @Override
    Result compute(Workers workers, Progress progress) {
        return source.either(
                path -> Info.run(path, image.options(), workers, progress),
                cases -> Info.cohort(cases, image.options(), workers, progress));
    }
}
