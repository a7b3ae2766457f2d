/** Estimators of a few uptakes from Poisson counts whose means are linear in them, and the scanning-linear rule. */
@NullMarked
package org.merit.stats.estimation;

import org.jspecify.annotations.NullMarked;
