/** Follows decays photon by photon through a phantom and a detector. It shares no physics with the analytic engine. */
@NullMarked
package org.merit.pet.montecarlo;

import org.jspecify.annotations.NullMarked;
