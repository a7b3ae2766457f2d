package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.stats.figure.Utility;
import org.merit.workflow.observe.GivenSignal;
import org.merit.workflow.observe.Observe;
import org.merit.workflow.observe.ObserveSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit observe}. */
@Command(
        name = "observe",
        description = "Run a model observer on your own images, and write the tables that analyze reads.",
        footer = {
            "%nExample:",
            "  java examples/observe/MakeScans.java scans",
            "  merit observe scans/cases.csv --signal-diameter-mm 8 --out out",
            "  merit analyze roc out/tables/scores.csv --reference 100mAs --margin 0.1"
        })
final class ObserveCommand extends ResultCommand {
    @Parameters(
            paramLabel = "CASES.csv",
            description = "A table of case, image and truth; optionally method, patient, x_mm, y_mm, z_mm"
                    + " (or x_voxel, ...), true_value, mask, set, series and frame.")
    Path cases = Path.of("");

    @Mixin
    ModelObserverMixin observer = new ModelObserverMixin();

    @Option(
            names = "--train-fraction",
            paramLabel = "X",
            order = 200,
            description = "The share of patients for training, without a column 'set' (default: 0.5).")
    @Nullable
    Double trainFraction;

    @Option(
            names = "--signal",
            paramLabel = "IMAGE",
            order = 210,
            description =
                    "An image of the signal alone, centred, in place of a learned one. Or METHOD=IMAGE, repeated.")
    List<String> signals = new ArrayList<>();

    @Option(
            names = "--signal-contrast",
            paramLabel = "X",
            order = 211,
            description =
                    "The signal is a sphere or disc of this height and --signal-diameter-mm. Or METHOD=X, repeated.")
    List<String> contrasts = new ArrayList<>();

    @Option(
            names = "--known-place",
            order = 220,
            description = "A scanning observer reads each case's own place, and does not search.")
    boolean knownPlace;

    @Option(
            names = "--search-mm",
            paramLabel = "MM",
            order = 221,
            description = "Search only a box of this side about each case's position.")
    @Nullable
    Double searchMm;

    @Option(
            names = "--radius-mm",
            paramLabel = "MM",
            order = 222,
            description = "How near a lesion's centre a mark must be (default: the signal's diameter).")
    @Nullable
    Double radiusMm;

    @Option(
            names = "--estimate",
            paramLabel = "NAME",
            order = 230,
            description = "What true_value is, for scanning-linear: value (default), amplitude or diameter.")
    @Nullable
    String estimate;

    @Option(
            names = "--utility",
            paramLabel = "UTILITY",
            order = 231,
            description = "Also give the EROC area, as in 'merit analyze eroc'.")
    @Nullable
    String utility;

    @Mixin
    LikelihoodMixin likelihood = new LikelihoodMixin();

    @Mixin
    ReferenceOptionsMixin reference = new ReferenceOptionsMixin();

    @Mixin
    ImageOptionsMixin images = new ImageOptionsMixin();

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    Result compute(Workers workers, Progress progress) {
        ObserveSettings settings = new ObserveSettings(
                observer.settings(),
                observer.sizeUnknown(),
                images.options(),
                trainFraction,
                seed.seed(),
                knownPlace,
                searchMm,
                radiusMm,
                Objects.requireNonNullElse(
                        ObserverCommand.named("--estimate", estimate, ObserveSettings.Quantity.values()),
                        ObserveSettings.Quantity.VALUE),
                utility == null ? null : Utility.parse(utility),
                new GivenSignal(signals, contrasts),
                likelihood.stated(),
                reference.choice());
        return Observe.run(cases, settings, workers, progress);
    }
}
