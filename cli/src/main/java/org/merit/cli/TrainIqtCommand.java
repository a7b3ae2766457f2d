package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.learn.iqt.IqtSettings;
import org.merit.learn.iqt.Regressor;
import org.merit.workflow.iqt.TrainIqt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit train iqt}. */
@Command(
        name = "iqt",
        description = "Learn to restore low-dose images from pairs, by image quality transfer.",
        footer = {
            "%nExample:",
            "  merit train iqt pairs.csv -o model.json --out out",
            "  merit apply model.json low.nii.gz --true-counts 5M -o restored.nii.gz",
            "%ndocs/iqt.md has more."
        })
final class TrainIqtCommand extends ResultCommand {
    @Parameters(
            paramLabel = "PAIRS.csv",
            description = "The columns patient, low and full; and, if you have them, mask and true_counts.")
    @Nullable
    Path pairs;

    @Option(names = "-o", paramLabel = "MODEL", required = true, order = 1, description = "Write the models here.")
    @Nullable
    Path target;

    @Option(names = "--regressor", paramLabel = "KIND", order = 2, description = "forest (default), tree or linear.")
    Regressor regressor = IqtSettings.DEFAULT.regressor();

    @Option(names = "--patch", paramLabel = "N", order = 3, description = "The patch's side: 3, 5 (default) or 7.")
    int patch = IqtSettings.DEFAULT.patch();

    @Option(names = "--trees", paramLabel = "N", order = 4, description = "The trees of a forest (default: 8).")
    int trees = IqtSettings.FOREST_TREES;

    @Option(names = "--plain", order = 5, description = "Train as published, which lowers the SUV of lesions.")
    boolean plain;

    @Option(
            names = "--test-patients",
            paramLabel = "N",
            order = 6,
            description = "How many to hold out for the report (default: a fifth). The saved models learn from all.")
    @Nullable
    Integer testPatients;

    @Mixin
    ImageOptionsMixin imageOptions = new ImageOptionsMixin();

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(pairs), Objects.requireNonNull(target));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return new TrainIqt(new IqtSettings(regressor, patch, !plain, trees), seed.seed(), workers, progress)
                .run(
                        Objects.requireNonNull(pairs),
                        imageOptions.options(),
                        testPatients,
                        Objects.requireNonNull(target));
    }
}
