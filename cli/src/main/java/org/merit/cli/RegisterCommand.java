package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;
import org.merit.workflow.Register;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit register}. */
@Command(
        name = "register",
        description = "Bring one scan of a patient onto another by a rigid motion.",
        footer = {"%nExample:", "  merit register follow-up/ --to baseline/ -o aligned.nii.gz --out report"})
final class RegisterCommand extends ResultCommand {
    @Parameters(
            paramLabel = "MOVING",
            description = "The scan to move. --series, --frame and the SUV options are for it.")
    @Nullable
    Path moving;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FIXED",
            order = 1,
            description = "The scan that stays, of any modality.")
    @Nullable
    Path fixed;

    @Option(
            names = "-o",
            required = true,
            paramLabel = "IMAGE",
            order = 2,
            description = "Write the moving scan here, on the fixed one's grid.")
    @Nullable
    Path target;

    @Option(names = "--to-series", paramLabel = "NAME", order = 3, description = "As --series, for the fixed scan.")
    @Nullable
    String fixedSeries;

    @Option(names = "--to-frame", paramLabel = "N", order = 4, description = "As --frame, for the fixed scan.")
    @Nullable
    Integer fixedFrame;

    @Option(names = "--mask", paramLabel = "MASK", order = 5, description = "A mask of the moving scan to carry along.")
    @Nullable
    Path mask;

    @Option(
            names = "--mask-out",
            paramLabel = "IMAGE",
            order = 6,
            description = "Write that mask here, as a label image.")
    @Nullable
    Path maskTarget;

    @Mixin
    MaskOptionsMixin maskOptions = new MaskOptionsMixin();

    @Mixin
    ImageOptionsMixin imageOptions = new ImageOptionsMixin();

    @Override
    List<Path> ownFiles() {
        return Stream.concat(Stream.ofNullable(target), Stream.ofNullable(maskTarget))
                .toList();
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        if ((mask == null) != (maskTarget == null)) {
            throw new InputException("--mask and --mask-out go together: the mask to carry, and where to write it.");
        }
        return Register.run(
                new Register.Scan(Objects.requireNonNull(moving), imageOptions.options()),
                new Register.Scan(
                        Objects.requireNonNull(fixed),
                        new ImageOptions(fixedSeries, fixedFrame, null, null, null, null, null, null, null)),
                Objects.requireNonNull(target),
                mask == null || maskTarget == null
                        ? null
                        : new Register.Carried(mask, maskOptions.options(), maskTarget),
                workers,
                progress);
    }
}
