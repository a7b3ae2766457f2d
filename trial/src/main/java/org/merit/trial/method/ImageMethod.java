package org.merit.trial.method;

import org.merit.core.image.Volume;

/**
 * A user's own step from one image to another, such as a denoiser.
 *
 * <p>A class that a study file names needs a public constructor that takes nothing, or its settings as a
 * {@code Map<String, String>}. Each image gets a new instance, and several may run at once.
 */
@FunctionalInterface
public interface ImageMethod {
    /**
     * Makes an image in SUV on the same voxels. The same input must give the same output, since results are cached.
     *
     * @param suv the method's own copy, which it may change and return. Its axes run to the patient's left, back and
     *     head, and it is 0 outside the body
     */
    Volume apply(Volume suv) throws Exception;
}
