/** Outlines of lesions in an image, and the uptake within them. */
@NullMarked
package org.merit.measure;

import org.jspecify.annotations.NullMarked;
