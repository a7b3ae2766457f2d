package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;
import org.merit.workflow.Apply;
import org.merit.workflow.model.ModelOptions;
import org.merit.workflow.model.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit apply}. */
@Command(
        name = "apply",
        description = "Run an ONNX model, such as a denoiser, on an image.",
        footer = {
            "%nExamples:",
            "  merit apply examples/own-methods/smooth.onnx pet.nii.gz -o smooth.nii.gz",
            "  merit apply unet.onnx --cases cases.csv --suv --pad-multiple 16 -o denoised --out out",
            "%nThe model gets float32 in the file's voxel order: x is its first index, and z its last.",
            "docs/own-methods.md has more."
        })
final class ApplyCommand extends ResultCommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = "An ONNX file.")
    @Nullable
    Path model;

    @Parameters(index = "1", arity = "0..1", paramLabel = "IMAGE", description = "A file, a folder or a zip.")
    @Nullable
    Path image;

    @Mixin
    ImageOutputOptions output = new ImageOutputOptions();

    @Option(
            names = "--axes",
            paramLabel = "LETTERS",
            order = 2,
            description = "The axes of the model's input, such as ncxyz (default: nczyx; or ncyx, nzyxc or nyxc where"
                    + " its declared shape says so).")
    @Nullable
    String axes;

    @Option(
            names = "--tile-voxels",
            paramLabel = "N",
            split = ",",
            order = 3,
            description = "Give the model tiles of this size, or X,Y,Z (default: its fixed size, or the whole image).")
    List<Integer> tileVoxels = new ArrayList<>();

    @Option(
            names = "--margin-voxels",
            paramLabel = "N",
            order = 4,
            description = "What is thrown away where tiles meet (default: a quarter of a tile).")
    @Nullable
    Integer marginVoxels;

    @Option(
            names = "--pad-multiple",
            paramLabel = "N",
            order = 5,
            description = "Pad with zeros to a multiple of this, as a U-Net needs.")
    int padMultiple = 1;

    @Option(
            names = "--cases",
            paramLabel = "CASES.csv",
            order = 10,
            description = "In place of IMAGE, a table with the columns case and image. Others are passed through.")
    @Nullable
    Path cases;

    @Mixin
    ImageOptionsMixin imageOptions = new ImageOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return List.of(output.target());
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        ImageSourceOptions.check(image, cases, output.format);
        ImageOptions options = imageOptions.options();
        ModelOptions feeding = new ModelOptions(axes, tileVoxels, marginVoxels, padMultiple);
        Apply apply = new Apply(Models.read(Objects.requireNonNull(model), feeding), options);
        return cases == null
                ? apply.run(Objects.requireNonNull(image), output.target(), workers, progress)
                : apply.cohort(cases, output.target(), output.cohortFormat(), workers, progress);
    }
}
