/** The six texture families of IBSI-1 (Zwanenburg et al., Radiology 2020;295:328), with every aggregation. */
@NullMarked
package org.merit.measure.radiomics.texture;

import org.jspecify.annotations.NullMarked;
