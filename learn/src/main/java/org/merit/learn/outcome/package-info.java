/** Pipelines that predict an outcome from a table of features, and their cross-validation. */
@NullMarked
package org.merit.learn.outcome;

import org.jspecify.annotations.NullMarked;
