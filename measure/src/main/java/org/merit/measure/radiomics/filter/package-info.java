/** The convolutional filters of IBSI-2. */
@NullMarked
package org.merit.measure.radiomics.filter;

import org.jspecify.annotations.NullMarked;
