package org.merit.cli;

import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.radiomics.ExtractFeatures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit radiomics}. */
@Command(
        name = "radiomics",
        description = "Compute IBSI's radiomic features in each region of a mask.",
        footer = {
            "%nExamples:",
            "  merit radiomics pet/ --mask rtstruct.dcm --bins 32 --out out",
            "  merit radiomics ct.nii --mask gtv.nii --resample-mm 2 --round --range -1000,400 --bin-width 25",
            "  merit radiomics --cases cases.csv --settings radiomics.yaml --out out"
        })
final class RadiomicsCommand extends ResultCommand {
    @Mixin
    SubjectOptions subjects = new SubjectOptions();

    @Mixin
    RadiomicsOptionsMixin settings = new RadiomicsOptionsMixin();

    @Option(
            names = "--diagnostics",
            order = 150,
            description = "Add IBSI's sizes, counts and intensities after each step. This resamples whole images.")
    boolean diagnostics;

    @Override
    Result compute(Workers workers, Progress progress) {
        return ExtractFeatures.run(subjects.subjects(out != null), settings.recipe(), diagnostics, workers, progress);
    }
}
