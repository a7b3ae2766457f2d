/** The arithmetic of standardised uptake values. Times are seconds on the scanner's own clock, with midnight at whole days; NaN marks an unknown one. */
@NullMarked
package org.merit.measure.suv;

import org.jspecify.annotations.NullMarked;
