/** Virtual patients and test objects. */
@NullMarked
package org.merit.pet.phantom;

import org.jspecify.annotations.NullMarked;
