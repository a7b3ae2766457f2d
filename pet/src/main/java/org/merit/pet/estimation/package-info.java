/** Uptakes, sizes and places straight from the projections, with no image. */
@NullMarked
package org.merit.pet.estimation;

import org.jspecify.annotations.NullMarked;
