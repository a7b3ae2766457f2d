/** The readers' page and its image viewer. */
@NullMarked
package org.merit.viewer;

import org.jspecify.annotations.NullMarked;
