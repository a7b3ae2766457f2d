/** From an image and a mask to a region: resampling, re-segmentation and IBSI's diagnostics of both. */
@NullMarked
package org.merit.measure.radiomics.prepare;

import org.jspecify.annotations.NullMarked;
