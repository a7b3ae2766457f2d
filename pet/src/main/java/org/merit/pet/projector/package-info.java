/** Joseph's projector for cylindrical scanners, which takes all the planes of a line at once. */
@NullMarked
package org.merit.pet.projector;

import org.jspecify.annotations.NullMarked;
