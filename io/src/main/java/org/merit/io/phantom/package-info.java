/** The folder of images that holds one patient. */
@NullMarked
package org.merit.io.phantom;

import org.jspecify.annotations.NullMarked;
