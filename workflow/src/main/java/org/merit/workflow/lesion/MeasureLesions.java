package org.merit.workflow.lesion;

import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.result.Result;

/** {@code merit measure}: uptake and size of each region of a mask. */
public final class MeasureLesions {
    private MeasureLesions() {}

    public static Result run(Subjects subjects, Workers workers, Progress progress) {
        Result.Builder result = Result.builder("measure", "Measurements");
        subjects.open(true).run(result, workers, progress, examination -> {
            List<Mask> masks = examination.readMasks();
            examination.measure(masks);
            masks.forEach(mask -> examination.picture(mask.label(), List.of(mask), null));
        });
        return result.build();
    }
}
