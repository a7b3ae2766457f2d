/** Joseph's projector for lines that are given by their end points, which need no scanner or sinogram. */
@NullMarked
package org.merit.pet.listmode;

import org.jspecify.annotations.NullMarked;
