package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.measure.Site;
import org.merit.measure.Sites;
import org.merit.workflow.lesion.SegmentLesions;
import org.merit.workflow.lesion.SegmentSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit segment}. */
@Command(
        name = "segment",
        description = "Outline lesions from a seed point, a box or a mask, and measure them.",
        footer = {
            "%nExamples:",
            "  merit segment pet/ --seed-mm -58,-2,-140 --method background-50 -o lesion.nii.gz",
            "  merit segment --cases cases.csv --units suv -o masks --out out",
            "  merit segment --cases cases.csv --method threshold-40,gradient,clustering --out out"
        })
final class SegmentCommand extends ResultCommand {
    @Option(
            names = "-o",
            paramLabel = "MASK",
            order = 1,
            description = "Write the label image here. With --cases or several methods, a folder for them.")
    @Nullable
    Path target;

    @Option(
            names = {"--method", "--segmentation"},
            paramLabel = "NAME",
            split = ",",
            defaultValue = "threshold-40",
            order = 2,
            description = "threshold-40 (default; any percent of the maximum), suv-2.5 (any fixed SUV), background-50"
                    + " (any percent from background to maximum), gradient, clustering, or staple, their consensus."
                    + " Name several to compare them in one table.")
    List<String> methods = new ArrayList<>();

    @Option(
            names = "--seed-mm",
            paramLabel = "X,Y,Z",
            order = 3,
            description = "Start at this point, in LPS mm. Repeat it for more lesions.")
    List<String> seeds = new ArrayList<>();

    @Option(
            names = "--box-mm",
            paramLabel = "X,Y,Z,X,Y,Z",
            order = 4,
            description = "Search between these two corners, in LPS mm. Repeat it for more lesions.")
    List<String> boxes = new ArrayList<>();

    @Option(
            names = "--seed-from-mask",
            order = 19,
            description =
                    "Take only a seed from each region of the mask, its hottest voxel, so that the mask's size and shape play no part.")
    boolean seedFromMask;

    @Option(
            names = "--margin-mm",
            paramLabel = "MM",
            order = 20,
            description = "How far an outline may go beyond the starting --mask (default: 8).")
    double marginMm = Site.SEARCH_MARGIN_MM;

    @Option(
            names = "--reach-mm",
            paramLabel = "MM",
            order = 21,
            description = "How far an outline may go from its seed (default: 150).")
    double reachMm = Sites.SEED_REACH_MM;

    @Mixin
    SubjectOptions subjects = new SubjectOptions();

    @Mixin
    BackgroundOption background = new BackgroundOption();

    @Override
    List<Path> ownFiles() {
        return target == null || subjects.cases != null ? List.of() : List.of(target);
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        SegmentSettings settings = SegmentSettings.parse(methods, seedFromMask, seeds, boxes, marginMm, reachMm);
        return SegmentLesions.run(subjects.subjects(background.mask, out != null), settings, target, workers, progress);
    }
}
