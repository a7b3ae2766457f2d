package org.merit.trial.result;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Study;
import org.merit.trial.study.Sweep;

/** The methods that pictures and charts outside a sweep's own section show, where all of its points would drown them. */
final class SweepSample {
    private static final int MOST_METHODS = 6;

    private SweepSample() {}

    /** All of a few methods. Of many, a sweep keeps its first and last point, and the reference. */
    static List<String> methods(Study study) {
        Set<String> inner = new HashSet<>();
        if (study.methods().size() > MOST_METHODS) {
            for (Sweep sweep : study.sweeps()) {
                List<Sweep.Point> points = sweep.points();
                points.stream().limit(points.size() - 1L).skip(1).forEach(point -> inner.add(point.name()));
            }
        }
        inner.remove(study.compare().reference().method());
        return study.methods().stream()
                .map(Recipe::name)
                .filter(name -> !inner.contains(name))
                .toList();
    }

    /** Says so, if any method is left out. */
    static Optional<String> note(Study study) {
        return methods(study).size() == study.methods().size()
                ? Optional.empty()
                : Optional.of("Of a sweep, the pictures and curves in the sections below show the first point, the last"
                        + " and the reference. Their tables hold every point.");
    }
}
