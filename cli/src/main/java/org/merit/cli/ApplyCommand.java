package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;
import org.merit.learn.iqt.NonLocalMeans;
import org.merit.workflow.Apply;
import org.merit.workflow.model.ImageModel;
import org.merit.workflow.model.MeansFilter;
import org.merit.workflow.model.ModelOptions;
import org.merit.workflow.model.Models;
import org.merit.workflow.model.Restorer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit apply}. */
@Command(
        name = "apply",
        description = "Run an ONNX model, one from 'train iqt', or non-local means on an image.",
        footer = {
            "%nExamples:",
            "  merit apply examples/own-methods/smooth.onnx pet.nii.gz -o smooth.nii.gz",
            "  merit apply unet.onnx --cases cases.csv --suv --pad-multiple 16 -o denoised --out out",
            "  merit apply model.json low.nii.gz --true-counts 5M -o restored.nii.gz",
            "  merit apply non-local-means low.nii.gz -o filtered.nii.gz",
            "%nAn ONNX model gets float32 in the file's voxel order: x is its first index, and z its last.",
            "docs/own-methods.md and docs/iqt.md have more."
        })
final class ApplyCommand extends ResultCommand {
    @Parameters(
            index = "0",
            paramLabel = "MODEL",
            description = "An ONNX file, a file from 'train iqt', or the word non-local-means.")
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
            names = "--true-counts",
            paramLabel = "N",
            converter = CountConverter.class,
            order = 6,
            description =
                    "The image's, such as 5M, to choose among an IQT model's levels. A column true_counts also does.")
    @Nullable
    Double trueCounts;

    @Option(
            names = "--mask",
            paramLabel = "MASK",
            order = 7,
            description = "The body, for an IQT model (default: found in the image).")
    @Nullable
    Path mask;

    @Option(
            names = "--strength",
            paramLabel = "X",
            order = 8,
            description = "Of non-local means. More smooths more (default: 1).")
    double strength = NonLocalMeans.DEFAULT.strength();

    @Option(
            names = "--search-voxels",
            paramLabel = "N",
            order = 9,
            description = "How far non-local means looks (default: 2).")
    int searchVoxels = NonLocalMeans.DEFAULT.searchVoxels();

    @Option(
            names = "--noise-sd",
            paramLabel = "X",
            order = 10,
            description = "One noise level for non-local means, in the image's unit (default: it follows the image).")
    double noiseSd;

    @Option(
            names = "--cases",
            paramLabel = "CASES.csv",
            order = 11,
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
        ImageModel chosen = Objects.requireNonNull(model).toString().equals(MeansFilter.NAME)
                ? new MeansFilter(new NonLocalMeans(strength, searchVoxels, noiseSd))
                : Models.read(model, new ModelOptions(axes, tileVoxels, marginVoxels, padMultiple));
        only(!chosen.isSelfContained(), "ONNX models", "--axes", "--tile-voxels", "--margin-voxels", "--pad-multiple");
        only(chosen instanceof MeansFilter, "non-local means", "--strength", "--search-voxels", "--noise-sd");
        only(chosen instanceof Restorer, "models from 'train iqt'", "--true-counts", "--mask");
        only(cases == null, "one image; a table of cases has a column mask", "--mask");
        Apply apply = new Apply(chosen, options, trueCounts);
        return cases == null
                ? apply.run(Objects.requireNonNull(image), mask, output.target(), workers, progress)
                : apply.cohort(cases, output.target(), output.cohortFormat(), workers, progress);
    }

    private void only(boolean allowed, String use, String... names) {
        for (String name : names) {
            if (!allowed
                    && Objects.requireNonNull(spec)
                            .commandLine()
                            .getParseResult()
                            .hasMatchedOption(name)) {
                throw new InputException(name + " is for " + use + ". Leave it out.");
            }
        }
    }
}
