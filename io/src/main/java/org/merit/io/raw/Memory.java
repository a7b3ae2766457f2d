package org.merit.io.raw;

import org.merit.core.InputException;
import org.merit.core.Numbers;

/** Refuses an image that cannot fit, before any room is taken for it. */
public final class Memory {
    private Memory() {}

    /** Floats may take half of Java's memory, which leaves room for a converted copy. */
    public static void requireFloats(double count) {
        if (2.0 * Float.BYTES * count > Runtime.getRuntime().maxMemory()) {
            throw new InputException("Its " + Numbers.plain(count) + " values do not fit in memory. If that size is"
                    + " right, crop the image or allow more, such as MERIT_JAVA_OPTS=-Xmx16g.");
        }
    }
}
