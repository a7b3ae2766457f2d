package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.Convert;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit convert}. */
@Command(
        name = "convert",
        description = "Write an image as NIfTI, NRRD, Interfile or DICOM PET, as stored or as SUV.",
        footer = {"%nExample:", "  merit convert study.zip --series 4 --suv -o pet.nii.gz"})
final class ConvertCommand extends ResultCommand {
    @Mixin
    ImageSourceOptions source = new ImageSourceOptions();

    @Mixin
    ImageOutputOptions output = new ImageOutputOptions();

    @Option(
            names = "--smooth-fwhm-mm",
            paramLabel = "MM",
            order = 2,
            description = "Smooth with a 3D Gaussian, such as 'harmonize earl' finds.")
    double smoothFwhmMm;

    @Mixin
    ImageOptionsMixin image = new ImageOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return List.of(output.target());
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        ImageSourceOptions.check(source.path, source.cases, output.format);
        return source.either(
                path -> Convert.run(path, image.options(), output.target(), smoothFwhmMm, workers),
                cases -> Convert.cohort(
                        cases,
                        image.options(),
                        output.target(),
                        output.cohortFormat(),
                        smoothFwhmMm,
                        workers,
                        progress));
    }
}
