/** Scores against clinical outcomes: survival curves, regression, concordance and calibration. */
@NullMarked
package org.merit.stats.outcome;

import org.jspecify.annotations.NullMarked;
