/** How well readers agree: Cohen's and Fleiss's kappa, with intervals over patients. */
@NullMarked
package org.merit.stats.agreement;

import org.jspecify.annotations.NullMarked;
