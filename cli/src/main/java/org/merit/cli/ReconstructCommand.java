package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.pet.reconstruction.ProjectionPath;
import org.merit.workflow.Reconstruct;
import org.merit.workflow.ReconstructionOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit reconstruct}. */
@Command(
        name = "reconstruct",
        description = "Reconstruct a scan, list-mode data or STIR's sinograms with ordinary-Poisson OSEM.",
        footer = {
            "%nExamples:",
            "  merit reconstruct patient.scan --post-filter-fwhm-mm 5 -o image.nii.gz",
            "  merit reconstruct prompts.hs --multiplicative m.hs --additive b.hs --subsets 8 -o image.hv"
        })
final class ReconstructCommand extends ResultCommand {
    @Parameters(
            paramLabel = "SCAN",
            description = "From 'merit simulate' or 'thin'; 32-bit PETLINK; or STIR's header (.hs) of prompts.")
    @Nullable
    Path scan;

    @Option(
            names = "-o",
            required = true,
            paramLabel = "IMAGE",
            order = 1,
            description = "Write the image here: .nii.gz, .nii or .hv.")
    @Nullable
    Path target;

    @Option(
            names = "--iterations",
            paramLabel = "N",
            order = 2,
            description = "Passes over all subsets (default: enough for 40 updates).")
    @Nullable
    Integer iterations;

    @Option(
            names = "--subsets",
            paramLabel = "N",
            order = 3,
            description = "Subsets of interleaved views (default: about an eighth of the views, up to 21).")
    @Nullable
    Integer subsets;

    @Option(names = "--no-tof", order = 4, description = "Add the TOF bins together.")
    boolean noTof;

    @Option(
            names = "--psf-fwhm-mm",
            paramLabel = "MM",
            order = 5,
            description = "Gaussian in the model, or 0 (default: the scanner's resolution; 0 for Interfile).")
    @Nullable
    Double psfFwhmMm;

    @Option(
            names = "--beta",
            paramLabel = "X",
            order = 6,
            description = "Strength of the relative difference prior (default: none).")
    @Nullable
    Double beta;

    @Option(
            names = "--gamma",
            paramLabel = "X",
            order = 7,
            description = "How much that prior spares edges (default: 2).")
    @Nullable
    Double gamma;

    @Option(
            names = "--post-filter-fwhm-mm",
            paramLabel = "MM",
            order = 8,
            description = "Gaussian on the result (default: none).")
    double postFilterFwhmMm;

    @Option(
            names = "--fov-radius-mm",
            paramLabel = "MM",
            order = 9,
            description = "Reconstruct this whole cylinder (default: a scan's body; all that a sinogram covers).")
    @Nullable
    Double fovRadiusMm;

    @Option(
            names = "--like",
            paramLabel = "IMAGE",
            order = 10,
            description = "Take this image's grid and voxel order (default: the scanner's; STIR's for Interfile).")
    @Nullable
    Path like;

    @Option(
            names = "--path",
            paramLabel = "PATH",
            order = 11,
            description = "list-mode, sinogram or auto, which takes the faster (default). The image is the same.")
    @Nullable
    String path;

    @Option(
            names = "--multiplicative",
            paramLabel = "M.hs",
            order = 20,
            description = "Interfile: m, where the prompts' mean is m (P x + b). STIR's normalisation is 1 / m.")
    @Nullable
    Path multiplicative;

    @Option(
            names = "--additive",
            paramLabel = "B.hs",
            order = 21,
            description = "Interfile: b, which is scatter and randoms divided by m.")
    @Nullable
    Path additive;

    @Option(
            names = "--centred",
            order = 22,
            description = "Interfile: put the middle of --like at the scanner's centre, whatever its coordinates.")
    boolean centred;

    @Mixin
    EventOptionsMixin events = new EventOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(target));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return Reconstruct.run(
                new Reconstruct.Inputs(
                        Objects.requireNonNull(scan), multiplicative, additive, like, centred, events.options()),
                new ReconstructionOptions(
                        iterations,
                        subsets,
                        !noTof,
                        psfFwhmMm,
                        beta,
                        gamma,
                        postFilterFwhmMm,
                        fovRadiusMm,
                        Objects.requireNonNullElse(
                                ObserverCommand.named("--path", path, ProjectionPath.values()), ProjectionPath.AUTO)),
                Objects.requireNonNull(target),
                workers,
                progress);
    }
}
