package org.merit.measure.observer;

import java.util.List;
import org.merit.core.InputException;

/** What an observer saw of the absent and the present training cases, a row a case. */
record Classes(List<double[]> absent, List<double[]> present) {
    Classes {
        if (absent.isEmpty() || present.isEmpty()) {
            throw new InputException("Training needs cases with and without the signal, but has " + present.size()
                    + " with and " + absent.size() + " without. Add training cases.");
        }
    }

    double[] delta() {
        return Algebra.plus(Algebra.mean(present), -1, Algebra.mean(absent));
    }

    /** S = ((m − 1) S₀ + (n − 1) S₁)/(m + n − 2). */
    Covariance pooled() {
        return Covariance.within(List.of(absent, present));
    }
}
