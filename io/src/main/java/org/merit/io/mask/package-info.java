/** Regions from label images, RTSTRUCT and SEG, met with their image in patient coordinates. */
@NullMarked
package org.merit.io.mask;

import org.jspecify.annotations.NullMarked;
