/** Regression without truth: ranks methods by their noise-to-slope ratio (NSR) when the true values are unknown. */
@NullMarked
package org.merit.stats.nogold;

import org.jspecify.annotations.NullMarked;
