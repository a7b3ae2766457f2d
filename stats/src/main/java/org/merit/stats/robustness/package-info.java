/** How much a feature changes when it should not: with volume, between scans and under perturbation. */
@NullMarked
package org.merit.stats.robustness;

import org.jspecify.annotations.NullMarked;
