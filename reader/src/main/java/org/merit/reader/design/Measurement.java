package org.merit.reader.design;

import org.merit.stats.figure.Utility;

/**
 * A number that readers give with each mark, for EROC.
 *
 * @param name what readers are asked for, such as "Diameter in mm"
 * @param utility as {@link Utility#parse} reads it
 */
public record Measurement(String name, String utility) {
    public Measurement {
        Utility.parse(utility);
    }
}
