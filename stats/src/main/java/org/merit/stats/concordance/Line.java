package org.merit.stats.concordance;

import org.merit.stats.Estimate;

/** The line y = intercept + slope x. A limit is infinite where the data do not bound it, and the note then says so. */
public record Line(Estimate slope, Estimate intercept) {
    static Line undefined(String reason) {
        return new Line(Estimate.undefined(reason), Estimate.undefined(reason));
    }
}
