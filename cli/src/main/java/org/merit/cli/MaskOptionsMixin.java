package org.merit.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.io.mask.MaskOptions;
import picocli.CommandLine.Option;

/** The options of every command that reads a mask. */
final class MaskOptionsMixin {
    @Option(
            names = "--label",
            paramLabel = "NAME",
            order = 200,
            description = "Use only this region of the mask, by name or number. May be repeated.")
    List<String> labels = new ArrayList<>();

    @Option(
            names = "--resample-mask",
            order = 201,
            description = "Bring a mask on another grid onto the image's, by nearest neighbour.")
    boolean resample;

    @Option(
            names = "--mask-threshold",
            paramLabel = "X",
            order = 202,
            description = "For a fractional mask: voxels at or above X, such as 0.5, are inside.")
    @Nullable
    Double threshold;

    MaskOptions options() {
        return new MaskOptions(labels, resample, threshold);
    }
}
