/** Agreement of a method y with a method x, from one pair of measurements a lesion. The patient is the independent unit. */
@NullMarked
package org.merit.stats.concordance;

import org.jspecify.annotations.NullMarked;
