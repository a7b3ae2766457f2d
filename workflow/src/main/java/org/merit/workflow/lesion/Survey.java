package org.merit.workflow.lesion;

import java.util.List;
import java.util.function.Consumer;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.workflow.Cohort;

/** Another command's work on the regions of one image or a cohort, which are read as {@code measure} reads them. */
public final class Survey<T> {
    private final List<Batch.Examined<T>> all;
    private final boolean pictured;

    private Survey(List<Batch.Examined<T>> all, boolean pictured) {
        this.all = all;
        this.pictured = pictured;
    }

    /** The work on one case, whose image is in SUV if it can be. What it gives is kept, so should hold no image. */
    @FunctionalInterface
    public interface Work<T> {
        T apply(Volume image, List<Mask> masks, Workers workers, Consumer<String> warnings);
    }

    /** Runs the cases, and adds their inputs, warnings and failures to a result. */
    public static <T> Survey<T> of(
            Subjects subjects, Result.Builder result, Workers workers, Progress progress, Work<T> work) {
        List<Batch.Examined<T>> all = subjects.open(true).examine(result, workers, progress, examination -> {
            Volume image = examination.image().volume();
            if (examination.image().suv() == null && image.unit() != Unit.HOUNSFIELD) {
                examination.warn("The values are used as stored, not as SUV. " + examination.whyNoSuv());
            }
            List<Mask> masks = examination.readMasks();
            T value = work.apply(image, masks, examination.workers(), examination::warn);
            masks.forEach(mask -> examination.picture(mask.label(), List.of(mask), null));
            return value;
        });
        return new Survey<>(all, subjects.pictures());
    }

    /** The cases that gave a result, in their order. There is at least one. */
    public List<Cohort.Done<T>> done() {
        return all.stream()
                .map(one -> new Cohort.Done<>(one.findings().subject(), one.value()))
                .toList();
    }

    /** Adds the table {@code images} and a section that pictures some of so many regions. */
    public void addImages(Result.Builder result, int regions) {
        LesionReport.addImages(
                result, all.stream().map(Batch.Examined::findings).toList(), pictured, regions);
    }
}
