package org.merit.workflow.nogold;

import java.util.List;
import java.util.stream.Stream;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;
import org.merit.stats.nogold.verdict.Assessment;

/**
 * A finished analysis, from which the parts of the report are made.
 *
 * @param incomplete the cases that were dropped
 */
record Ranked(Readings readings, List<String> incomplete, NoGoldOptions options, Assessment assessment) {
    List<String> methods() {
        return readings.methods();
    }

    int cases() {
        return readings.cases().size();
    }

    int patients() {
        return assessment.checks().patients();
    }

    /** The assumptions under which there is a fit. */
    List<Noise> noises() {
        return Stream.of(Noise.values()).filter(assessment::has).toList();
    }

    /** The fit whose ranking is given. */
    Fit fit() {
        return assessment.fit(assessment.basis());
    }

    boolean hasUnits() {
        return options.model().bounds() != null;
    }
}
