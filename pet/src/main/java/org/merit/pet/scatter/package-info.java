/** Single scatter and singles, from rays between coarse points in the body and coarse detectors. */
@NullMarked
package org.merit.pet.scatter;

import org.jspecify.annotations.NullMarked;
