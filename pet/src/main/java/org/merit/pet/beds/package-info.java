/** Scans of several bed positions: their places and times, their simulation, and the one image that they give. */
@NullMarked
package org.merit.pet.beds;

import org.jspecify.annotations.NullMarked;
