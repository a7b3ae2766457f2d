/** The geometry of masks: distances, sizes and agreement. Grids may lie in any direction, with axes at right angles. */
@NullMarked
package org.merit.measure.shape;

import org.jspecify.annotations.NullMarked;
