/** Smooth ROC curves fitted by maximum likelihood, and the rebinning of ratings. */
@NullMarked
package org.merit.stats.fit;

import org.jspecify.annotations.NullMarked;
