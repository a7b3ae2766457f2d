/** Finds the optional modules that bring heavy or native libraries. */
@NullMarked
package org.merit.io.addon;

import org.jspecify.annotations.NullMarked;
