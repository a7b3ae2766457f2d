/** Scanners, scans and sinograms as files. */
@NullMarked
package org.merit.io.pet;

import org.jspecify.annotations.NullMarked;
