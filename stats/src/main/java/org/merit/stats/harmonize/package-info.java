/** ComBat: removes the differences between batches, such as scanners, from a table of features. */
@NullMarked
package org.merit.stats.harmonize;

import org.jspecify.annotations.NullMarked;
