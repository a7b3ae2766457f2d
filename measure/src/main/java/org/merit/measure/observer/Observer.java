package org.merit.measure.observer;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * A fitted model observer. It never sees the truth of what it reads, is safe to share between threads, and gives the
 * same bits on any number of them. Each seed should be the case's own; only internal noise draws from it.
 */
public interface Observer {
    /**
     * Fits an observer on training cases, which must come from other patients than those that it will read.
     *
     * @throws InputException if the cases are too few, or their covariance is singular
     */
    static Observer fit(ObserverSettings settings, Training training) {
        return Fitting.fit(settings, training);
    }

    /** The score, and any estimates, at a known place in patient millimetres. */
    Mark read(Volume image, Vec3 positionMm, Seed seed);

    /**
     * FROC marks, best first, of which the first is the LROC mark. There is always one. Only kinds that {@linkplain
     * ObserverSettings.Kind#scans scan} can search.
     *
     * @param mask not zero where marks may lie, on the image's grid or a block of it
     */
    default List<Mark> search(Volume image, Volume mask, Seed seed) {
        return search(image, mask, position -> 0, seed);
    }

    /** The same with the logarithm of each place's prior probability added to its score. */
    default List<Mark> search(Volume image, Volume mask, ToDoubleFunction<Vec3> logPrior, Seed seed) {
        throw new InputException("This observer reads known places only. To search, use scanning or scanning-linear.");
    }

    /**
     * The observer for the joint task under a utility of (estimate, true value). Only {@code ideal} changes, and its
     * {@link #hash} does not.
     */
    default Observer forUtility(DoubleBinaryOperator utility) {
        return this;
    }

    /** What was fitted, on what, and how well it can be trusted. */
    Fit fit();

    /** SHA-256 of the settings and the training, in hexadecimal. */
    default String hash() {
        return fit().hash();
    }
}
