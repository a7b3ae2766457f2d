/** Cylindrical scanners and the geometry of their sinograms. */
@NullMarked
package org.merit.pet.scanner;

import org.jspecify.annotations.NullMarked;
