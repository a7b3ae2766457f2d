/** Scans of virtual patients. */
@NullMarked
package org.merit.pet.simulation;

import org.jspecify.annotations.NullMarked;
