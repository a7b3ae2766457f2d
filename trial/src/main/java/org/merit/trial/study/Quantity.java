package org.merit.trial.study;

import org.merit.measure.Measure;
import org.merit.measure.Segmenter;
import org.merit.measure.TrueOutline;

/** One measure within one kind of outline. */
public record Quantity(Measure measure, Segmenter segmenter) {
    /** The volume of the true outline is right whatever the image. */
    boolean isExact() {
        return measure == Measure.VOLUME_ML && segmenter instanceof TrueOutline;
    }

    /** Such as "SUVmean by true outline". */
    public String label() {
        return measure.label() + " by " + segmenter.label();
    }
}
