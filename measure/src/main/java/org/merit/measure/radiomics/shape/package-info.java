/** The IBSI-1 features of a region's shape, of its spatial autocorrelation and of its intensity peaks. */
@NullMarked
package org.merit.measure.radiomics.shape;

import org.jspecify.annotations.NullMarked;
