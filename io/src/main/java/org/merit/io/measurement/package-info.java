/** Tables of the values that methods measured. */
@NullMarked
package org.merit.io.measurement;

import org.jspecify.annotations.NullMarked;
