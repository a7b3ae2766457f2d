package org.merit.io.kinetics;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.pet.kinetics.Frames;

/**
 * What blood samples must know of a scan in order to match it.
 *
 * @param unit null if nothing says
 * @param frames its frames; where slices differ, those of the slice that was reached first
 * @param correctedToMin the moment that its file was corrected to, from the injection; NaN if it was not corrected
 * @param correctionStated whether a file or the user said so, or it was assumed
 * @param timeZeroMin BIDS's time zero, from the injection; NaN without a sidecar
 */
public record ScanFacts(
        @Nullable ActivityUnit unit,
        Frames frames,
        double correctedToMin,
        boolean correctionStated,
        double timeZeroMin) {
    /** For a scan whose file gives its times and perhaps its unit, and no more. */
    static ScanFacts plain(Frames frames, @Nullable ActivityUnit unit, ScanOptions options) {
        Correction given = options.correctedTo();
        return new ScanFacts(
                unit,
                options.halfLifeS() == null ? frames : frames.withHalfLifeS(options.halfLifeS()),
                given == null ? 0 : given.toMin(frames.get(0).startMin()),
                given != null,
                Double.NaN);
    }

    /** The file's unit, or else the user's. */
    static @Nullable ActivityUnit unit(
            @Nullable ActivityUnit stated, @Nullable ActivityUnit given, String option, Consumer<String> warnings) {
        if (stated != null && given != null && !stated.equals(given)) {
            warnings.accept("the file says that it holds " + stated.text() + ", so " + option + " " + given.text()
                    + " is not used.");
        }
        return stated == null ? given : stated;
    }

    public double startMin() {
        return frames.get(0).startMin();
    }

    ScanFacts withUnit(@Nullable ActivityUnit other) {
        return new ScanFacts(other, frames, correctedToMin, correctionStated, timeZeroMin);
    }

    /** What brings a frame's stored value to the injection. */
    double factor(int frame) {
        return Correction.factor(frames, frame, correctedToMin);
    }
}
