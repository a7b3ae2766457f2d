package org.merit.workflow.observe;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.measure.observer.GaussianTask;
import org.merit.measure.observer.Mark;

/**
 * What an observer said of one case.
 *
 * @param marks best first; one at a known place
 * @param joint the score and estimate for EROC
 * @param placesMm the case's own places
 * @param task the closed form of a stated Gaussian likelihood at this place
 */
record Answer(
        List<Mark> marks,
        Mark joint,
        List<Vec3> placesMm,
        @Nullable GaussianTask task) {
    double score() {
        return marks.get(0).score();
    }
}
