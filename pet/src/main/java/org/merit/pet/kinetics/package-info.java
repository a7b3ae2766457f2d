/** Tracer kinetics: input functions, compartment models and their fits. Times are minutes, and activity is corrected for decay. */
@NullMarked
package org.merit.pet.kinetics;

import org.jspecify.annotations.NullMarked;
