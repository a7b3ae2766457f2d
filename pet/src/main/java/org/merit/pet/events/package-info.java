/** Counts taken one at a time: thinning them, and gathering them into scans. */
@NullMarked
package org.merit.pet.events;

import org.jspecify.annotations.NullMarked;
