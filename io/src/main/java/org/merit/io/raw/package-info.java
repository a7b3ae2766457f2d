/** Numbers stored as plain bytes. */
@NullMarked
package org.merit.io.raw;

import org.jspecify.annotations.NullMarked;
