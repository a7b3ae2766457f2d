package org.merit.reader.design;

import org.merit.core.InputException;
import org.merit.core.result.Plane;

/**
 * How images are shown. Every method is shown alike.
 *
 * @param plane of the one slice, or the one first shown large
 * @param windowLow the value at the bottom of the colour map, in the images' unit
 * @param unit how to name that unit, or empty
 * @param fusion whether the CT is offered, which every image must then have
 * @param mip whether the maximum-intensity projection is offered
 * @param cue whether each image's focus is pointed out, for a task in which the place is known
 */
public record Display(
        Mode mode,
        Plane plane,
        double windowLow,
        double windowHigh,
        String unit,
        boolean windowLocked,
        ColourMap colourMap,
        boolean fusion,
        boolean mip,
        boolean cue) {
    public Display {
        if (!(Double.isFinite(windowHigh - windowLow) && windowHigh > windowLow)) {
            throw new InputException("The window must run from a lower number to a higher one.");
        }
    }

    /** How much of an image a reader sees. */
    public enum Mode {
        /** One slice, which is all that is sent. */
        SLICE,
        /** The three planes through the focus, without scrolling. */
        PLANES,
        /** The whole volume. */
        VOLUME
    }

    /** From values to colours. */
    public enum ColourMap {
        INVERSE_GREY,
        GREY,
        HOT,
        VIRIDIS
    }
}
