/** Bias, precision and overall error of repeated measurements (Raunig et al., Stat Methods Med Res 2015; 24:27). */
@NullMarked
package org.merit.stats.accuracy;

import org.jspecify.annotations.NullMarked;
