package org.merit.trial.study;

import org.merit.measure.Measure;
import org.merit.measure.Segmenter;

/** One measure within one kind of outline. */
public record Quantity(Measure measure, Segmenter segmenter) {
    /** Such as "SUVmean by true outline". */
    public String label() {
        return measure.label() + " by " + segmenter.label();
    }
}
