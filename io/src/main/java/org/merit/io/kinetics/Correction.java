package org.merit.io.kinetics;

import java.util.Locale;
import org.merit.core.InputException;
import org.merit.pet.kinetics.Choices;
import org.merit.pet.kinetics.Frames;

/** The moment that a user says values are corrected to for decay. Merit brings them all to the injection. */
public enum Correction {
    INJECTION,
    SCAN_START,
    NONE;

    public static Correction named(String name) {
        return Choices.named(name, "a decay correction", values(), Correction::text);
    }

    /** The spelling in options. */
    public String text() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The moment, in minutes after the injection; NaN for none. */
    double toMin(double scanStartMin) {
        return this == INJECTION ? 0 : this == SCAN_START ? scanStartMin : Double.NaN;
    }

    /** What brings a frame to the injection from a moment, or from no correction if that is NaN. */
    static double factor(Frames frames, int frame, double correctedToMin) {
        if (!Double.isNaN(correctedToMin)) {
            return factor(frames.decayPerMin(), correctedToMin);
        }
        requireHalfLife(frames.decayPerMin());
        return bounded(1 / frames.meanDecay(frame));
    }

    /** What brings a value to the injection from a moment. */
    static double factor(double decayPerMin, double fromMin) {
        if (fromMin != 0) {
            requireHalfLife(decayPerMin);
        }
        return bounded(StrictMath.exp(decayPerMin * fromMin));
    }

    private static void requireHalfLife(double decayPerMin) {
        if (decayPerMin == 0) {
            throw new InputException(
                    "Correcting the values to the injection needs the half-life. Give --isotope or --half-life-s.");
        }
    }

    private static double bounded(double factor) {
        if (!(factor > 1e-6 && factor < 1e6)) {
            throw new InputException(
                    "The decay correction would span over 20 half-lives. Check the isotope and the times.");
        }
        return factor;
    }
}
