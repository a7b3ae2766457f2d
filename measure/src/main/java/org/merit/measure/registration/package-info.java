/** Rigid registration of two scans of one patient. */
@NullMarked
package org.merit.measure.registration;

import org.jspecify.annotations.NullMarked;
