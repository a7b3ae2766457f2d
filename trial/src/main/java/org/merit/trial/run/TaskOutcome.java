package org.merit.trial.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;

/**
 * What the observers said in one detection task, ready for the statistics of reader studies. Each case's patient is
 * {@link PatientOutcome#id}, for twins too. In ROC, a case is one place in one scan; otherwise it is one whole scan.
 *
 * @param paradigm ROC for detect and for detect_and_quantify, whose readings carry estimates; FROC or LROC for localize
 * @param lesionDiametersMm the true diameter of each lesion, in the order in which {@code cases} numbers lesions
 * @param caseDiametersMm for each ROC case, the diameter of the lesion that lies, or would lie, at its place; else NaN
 */
public record TaskOutcome(
        DetectionTask task,
        Paradigm paradigm,
        Cases cases,
        List<Double> lesionDiametersMm,
        List<Double> caseDiametersMm,
        Map<Arm, Reading> readings) {
    public Reading reading(Arm arm) {
        return Objects.requireNonNull(readings.get(arm));
    }
}
