/** The regions on which features are tested: spheres in a cylinder, a phantom's insert, and perturbed copies. */
@NullMarked
package org.merit.measure.robustness;

import org.jspecify.annotations.NullMarked;
