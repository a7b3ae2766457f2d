/** Figures of merit and curves of one reader under one method. */
@NullMarked
package org.merit.stats.figure;

import org.jspecify.annotations.NullMarked;
