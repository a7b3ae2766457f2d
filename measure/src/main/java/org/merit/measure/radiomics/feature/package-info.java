/** What every family of radiomic features shares: its name, its values and the ways of aggregating texture. */
@NullMarked
package org.merit.measure.radiomics.feature;

import org.jspecify.annotations.NullMarked;
