package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.lesion.CompareMasks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit compare}. */
@Command(
        name = "compare",
        description = "Give Dice and surface distances between masks, and their STAPLE consensus.",
        footer = {
            "%nExamples:",
            "  merit compare reference.nii.gz mine.nii.gz",
            "  merit compare a.dcm b.dcm c.dcm --image pet/ -o consensus.nii.gz --out out"
        })
final class CompareCommand extends ResultCommand {
    @Parameters(arity = "2..*", paramLabel = "MASK", description = "The reference, then the masks to compare with it.")
    List<Path> masks = new ArrayList<>();

    @Option(
            names = "--image",
            paramLabel = "IMAGE",
            order = 1,
            description = "The scan that they were drawn on. An RTSTRUCT or a SEG needs it.")
    @Nullable
    Path image;

    @Option(names = "-o", paramLabel = "MASK", order = 2, description = "Write the STAPLE consensus of all the masks.")
    @Nullable
    Path target;

    @Mixin
    ImageOptionsMixin imageOptions = new ImageOptionsMixin();

    @Mixin
    MaskOptionsMixin maskOptions = new MaskOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return target == null ? List.of() : List.of(target);
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return CompareMasks.run(
                new CompareMasks.Request(
                        masks, image, imageOptions.options(), maskOptions.options(), target, out != null),
                workers);
    }
}
