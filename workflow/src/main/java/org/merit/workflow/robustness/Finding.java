package org.merit.workflow.robustness;

import java.util.Map;
import org.merit.stats.Estimate;

/**
 * One feature under one protocol and method.
 *
 * @param reason a clause that gives the deciding figure, or says why there is none
 * @param deciding that figure, which may be undefined
 * @param others further figures, by name
 */
record Finding(String feature, Outcome outcome, String reason, Estimate deciding, Map<String, Estimate> others) {
    enum Outcome {
        PASSED,
        FAILED,
        /** Its figure is undefined or means nothing, so it is not known to be robust. */
        UNJUDGED,
        /** The protocol does not bear on it. */
        EXEMPT;

        boolean keeps() {
            return this == PASSED || this == EXEMPT;
        }
    }

    static Finding unjudged(String feature, String reason) {
        return new Finding(feature, Outcome.UNJUDGED, reason, Estimate.undefined(reason), Map.of());
    }

    /** Whether the deciding figure's interval holds the limit, so that more data could turn the verdict. */
    boolean isBorderline(double limit) {
        return deciding.lower() < limit && deciding.upper() > limit;
    }
}
