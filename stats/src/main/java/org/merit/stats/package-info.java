/** Estimates with intervals, and the rules for testing them. The patient is always the sampling unit. */
@NullMarked
package org.merit.stats;

import org.jspecify.annotations.NullMarked;
