package org.merit.workflow.iqt;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.merit.io.iqt.IqtLevels;
import org.merit.stats.Estimate;
import org.merit.stats.PatientMoments;

/** One count level: the model fitted to all its pairs, and how one fitted without the test patients did on them. */
record Trained(IqtLevels.Level level, long patients, int pairs, List<Tested> tests) {
    /** The mean over the test pairs where the figure is defined, with the patient as the sampling unit. */
    Estimate mean(ToDoubleFunction<Tested> figure) {
        List<Tested> defined = tests.stream()
                .filter(test -> Double.isFinite(figure.applyAsDouble(test)))
                .toList();
        return defined.isEmpty()
                ? Estimate.undefined("no test pair gives it")
                : new PatientMoments(
                                defined.stream()
                                        .map(test -> test.pair().patient())
                                        .toList(),
                                n -> new double[] {figure.applyAsDouble(defined.get(n))})
                        .mean(0);
    }
}
