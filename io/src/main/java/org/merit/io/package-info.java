/** Reading and writing files safely, with faults that a user can mend. */
@NullMarked
package org.merit.io;

import org.jspecify.annotations.NullMarked;
