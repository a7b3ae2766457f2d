/** Ordinary-Poisson OSEM, and the corrections that it is given. */
@NullMarked
package org.merit.pet.reconstruction;

import org.jspecify.annotations.NullMarked;
