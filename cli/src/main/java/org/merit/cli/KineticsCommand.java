package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Weighting;
import org.merit.workflow.kinetics.Kinetics;
import org.merit.workflow.kinetics.ModelOptions;
import org.merit.workflow.kinetics.VoxelOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit kinetics}. */
@Command(
        name = "kinetics",
        description = "Fit Patlak, Logan and compartment models to curves, or to every voxel of a dynamic scan.",
        footer = {
            "%nExamples:",
            "  merit kinetics examples/kinetics/curves.csv --input examples/kinetics/blood.csv --out out",
            "  merit kinetics sub-01_pet.nii.gz --input sub-01_recording-manual_blood.tsv --mask regions.nii.gz",
            "  merit kinetics dicom/ --input-mask aorta.nii.gz --model patlak -o maps --out out"
        })
final class KineticsCommand extends ResultCommand {
    @Parameters(
            paramLabel = "SCAN",
            description =
                    "A table with start_min, end_min and a column for each region; or a 4D image, or dynamic DICOM.")
    @Nullable
    Path source;

    @Option(
            names = {"--model", "--models"},
            paramLabel = "NAME",
            split = ",",
            order = 1,
            description = "patlak, logan, one-tissue, two-tissue-irreversible or two-tissue-reversible"
                    + " (default: all for curves, and patlak for maps).")
    List<String> models = new ArrayList<>();

    @Option(names = "-o", paramLabel = "DIR", order = 2, description = "Write an image's maps here.")
    @Nullable
    Path maps;

    @Option(
            names = "--mask",
            paramLabel = "MASK",
            order = 3,
            description = "Fit the mean curve of each of its regions.")
    @Nullable
    Path mask;

    @Option(names = "--within", paramLabel = "MASK", order = 4, description = "Map only the voxels inside it.")
    @Nullable
    Path within;

    @Option(
            names = "--t-star-min",
            paramLabel = "MIN",
            order = 5,
            description = "The plots use the frames that start from then (default: 20, or a third of a shorter scan).")
    @Nullable
    Double tStarMin;

    @Option(
            names = "--blood-volume",
            paramLabel = "X",
            order = 6,
            description = "Fix vB, as at 0.05 (default: fit it).")
    @Nullable
    Double bloodVolume;

    @Option(
            names = "--weights",
            paramLabel = "KIND",
            order = 7,
            description = "For compartment fits: counts (default), duration or equal.")
    String weights = Weighting.COUNTS.text();

    @Mixin
    KineticInputMixin input = new KineticInputMixin();

    @Mixin
    MaskOptionsMixin masks = new MaskOptionsMixin();

    @Mixin
    DynamicScanMixin scan = new DynamicScanMixin();

    @Override
    List<Path> ownFiles() {
        return Stream.concat(Stream.of(mask, within, input.mask, scan.frames), input.files.stream())
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return Kinetics.fit(
                Objects.requireNonNull(source),
                scan.options(),
                input.options(),
                new ModelOptions(
                        models.stream().map(Model::named).toList(), tStarMin, bloodVolume, Weighting.named(weights)),
                new VoxelOptions(mask, masks.options(), within, maps),
                workers,
                progress);
    }
}
