package org.merit.workflow.lesion;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.result.Result;
import org.merit.io.Archives;
import org.merit.io.image.ImageFiles;
import org.merit.measure.Segmenter;
import org.merit.workflow.CaseFiles;
import org.merit.workflow.Cohort;

/** {@code merit segment}: outlines lesions, writes the masks and measures them. */
public final class SegmentLesions {
    private SegmentLesions() {}

    /** @param target the mask of one image, or the folder for those of a cohort or of several segmenters; null writes none */
    public static Result run(
            Subjects subjects, SegmentSettings settings, @Nullable Path target, Workers workers, Progress progress) {
        Batch batch = subjects.open(false);
        Map<Output, Path> files = target == null ? Map.of() : files(batch, settings, target);
        boolean othersHaveStarts = batch.cases().stream().anyMatch(SegmentLesions::namesStart);
        Result.Builder result = Result.builder("segment", "Segmentation")
                .setting(
                        "segmentation",
                        settings.segmenters().stream().map(Segmenter::name).collect(Collectors.joining(",")))
                .setting("seed_from_mask", settings.seedFromMask())
                .setting(
                        "seeds_mm",
                        settings.seeds().stream().map(SegmentLesions::numbers).toList())
                .setting(
                        "boxes_mm",
                        settings.boxes().stream()
                                .map(box -> List.of(numbers(box.corner()), numbers(box.opposite())))
                                .toList())
                .setting("margin_mm", settings.marginMm())
                .setting("reach_mm", settings.reachMm());
        batch.run(result, workers, progress, examination -> {
            Cohort.Case subject = examination.subject();
            if (othersHaveStarts && !namesStart(subject) && !settings.hasPlaces()) {
                throw new InputException("Its row gives no mask, seed or box to start from.");
            }
            Outlining.run(examination, settings.of(subject), (segmenter, labels) -> {
                Path file = files.get(new Output(subject.id(), segmenter));
                if (file != null) {
                    // Only now are the data files behind the headers known.
                    ImageFiles.checkTarget(
                            file,
                            examination.inputs().stream()
                                    .map(input -> Path.of(input.path()))
                                    .toList());
                    ImageFiles.write(labels, file);
                }
            });
        });
        if (!settings.compares()) {
            result.answer("Each outline is "
                    + settings.segmenters().get(0).description().replace(" its ", " the lesion's ") + ".");
        }
        if (target != null) {
            String each = settings.compares() ? (batch.cohort() == null ? "method" : "method and case") : "case";
            result.answer(
                    "Wrote " + (toFolder(batch, settings) ? "a mask for each " + each + " in " : "") + target + ".");
        }
        return result.build();
    }

    private static boolean namesStart(Cohort.Case subject) {
        return subject.mask() != null
                || Stream.of("seed_x_mm", "box_x1_mm")
                        .anyMatch(column -> Subjects.cell(subject, column).isPresent());
    }

    private static boolean toFolder(Batch batch, SegmentSettings settings) {
        return batch.cohort() != null || settings.compares();
    }

    private record Output(String id, Segmenter segmenter) {}

    /** Each mask's file, checked against the inputs of every case. */
    private static Map<Output, Path> files(Batch batch, SegmentSettings settings, Path target) {
        Subjects subjects = batch.subjects();
        if (toFolder(batch, settings) && String.valueOf(target.getFileName()).matches("(?i).*\\.(nii|gz|nrrd|hv)")) {
            throw new InputException("With " + (batch.cohort() == null ? "several methods" : "--cases")
                            + ", -o names a folder for the masks.")
                    .in(target);
        }
        List<Path> inputs = batch.cases().stream()
                .flatMap(subject -> Stream.of(
                                Optional.of(subject.image()),
                                Optional.ofNullable(subject.mask()),
                                subjects.backgroundOf(subject))
                        .flatMap(Optional::stream))
                .map(Archives::onDisk)
                .distinct()
                .toList();
        Map<Output, Path> files = new HashMap<>();
        Map<String, String> names = CaseFiles.names(batch.cases());
        for (Segmenter segmenter : settings.segmenters()) {
            // Windows allows no colon in a name.
            Path own = settings.compares() ? target.resolve(segmenter.name().replace(':', '-')) : target;
            for (Cohort.Case subject : batch.cases()) {
                Path file = batch.cohort() != null
                        ? own.resolve(names.get(subject.id()) + ".nii.gz")
                        : settings.compares() ? own.resolveSibling(own.getFileName() + ".nii.gz") : target;
                ImageFiles.checkTarget(file, inputs);
                files.put(new Output(subject.id(), segmenter), file);
            }
        }
        return files;
    }

    private static List<Double> numbers(Vec3 position) {
        return List.of(position.x(), position.y(), position.z());
    }
}
