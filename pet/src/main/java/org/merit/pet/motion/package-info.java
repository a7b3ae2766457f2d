/** Breathing: how a patient moves, and the scan of a patient who does. */
@NullMarked
package org.merit.pet.motion;

import org.jspecify.annotations.NullMarked;
