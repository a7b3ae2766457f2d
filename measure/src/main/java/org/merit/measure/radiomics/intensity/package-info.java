/** Grey levels, and the features that ignore where a voxel lies: statistics and the two histograms. */
@NullMarked
package org.merit.measure.radiomics.intensity;

import org.jspecify.annotations.NullMarked;
