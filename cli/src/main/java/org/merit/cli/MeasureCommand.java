package org.merit.cli;

import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.lesion.MeasureLesions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code merit measure}. */
@Command(
        name = "measure",
        description = "Measure SUV, volume, TLG, size and contrast in each region of a mask.",
        footer = {
            "%nExamples:",
            "  merit measure pet/ --mask rtstruct.dcm --out out",
            "  merit measure --cases cases.csv --units suv --out out"
        })
final class MeasureCommand extends ResultCommand {
    @Mixin
    SubjectOptions subjects = new SubjectOptions();

    @Mixin
    BackgroundOption background = new BackgroundOption();

    @Override
    Result compute(Workers workers, Progress progress) {
        return MeasureLesions.run(subjects.subjects(background.mask, out != null), workers, progress);
    }
}
