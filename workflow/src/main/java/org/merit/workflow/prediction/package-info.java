/** Outcome models from tables of features: fitting, cross-validating, saving and testing them. */
@NullMarked
package org.merit.workflow.prediction;

import org.jspecify.annotations.NullMarked;
