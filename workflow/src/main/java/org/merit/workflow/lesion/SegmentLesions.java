package org.merit.workflow.lesion;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.Archives;
import org.merit.io.image.ImageFiles;
import org.merit.workflow.CaseFiles;
import org.merit.workflow.Cohort;

/** {@code merit segment}: outlines lesions, writes the masks and measures them. */
public final class SegmentLesions {
    private SegmentLesions() {}

    /** @param target the mask of one image, or the folder for those of a cohort; null writes none */
    public static Result run(
            Subjects subjects, SegmentSettings settings, @Nullable Path target, Workers workers, Progress progress) {
        Batch batch = subjects.open(false);
        Map<String, Path> files = target == null ? Map.of() : files(batch, target);
        boolean othersHaveStarts = batch.cases().stream().anyMatch(SegmentLesions::namesStart);
        Result.Builder result = Result.builder("segment", "Segmentation")
                .setting("segmentation", settings.segmenter().name())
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
            Volume labels = Outlining.run(examination, settings.of(subject));
            Path file = files.get(subject.id());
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
        result.answer("Each outline is " + settings.segmenter().description().replace(" its ", " the lesion's ") + ".");
        if (target != null) {
            result.answer("Wrote " + (batch.cohort() == null ? target : "a mask for each case in " + target) + ".");
        }
        return result.build();
    }

    private static boolean namesStart(Cohort.Case subject) {
        return subject.mask() != null
                || Stream.of("seed_x_mm", "box_x1_mm")
                        .anyMatch(column -> Subjects.cell(subject, column).isPresent());
    }

    /** Each case's mask file, checked against the inputs of every case. */
    private static Map<String, Path> files(Batch batch, Path target) {
        Subjects subjects = batch.subjects();
        if (batch.cohort() != null && String.valueOf(target.getFileName()).matches("(?i).*\\.(nii|gz|nrrd|hv)")) {
            throw new InputException("With --cases, -o names a folder for the masks.").in(target);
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
        Map<String, Path> files = new HashMap<>();
        Map<String, String> names = CaseFiles.names(batch.cases());
        for (Cohort.Case subject : batch.cases()) {
            Path file = batch.cohort() == null ? target : target.resolve(names.get(subject.id()) + ".nii.gz");
            ImageFiles.checkTarget(file, inputs);
            files.put(subject.id(), file);
        }
        return files;
    }

    private static List<Double> numbers(Vec3 position) {
        return List.of(position.x(), position.y(), position.z());
    }
}
