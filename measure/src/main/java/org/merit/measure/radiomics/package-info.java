/** Radiomic features as the Image Biomarker Standardisation Initiative (IBSI) defines them. */
@NullMarked
package org.merit.measure.radiomics;

import org.jspecify.annotations.NullMarked;
