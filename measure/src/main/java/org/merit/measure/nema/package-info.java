/** Finds and measures the NEMA NU 2 image-quality phantom in a scan. */
@NullMarked
package org.merit.measure.nema;

import org.jspecify.annotations.NullMarked;
