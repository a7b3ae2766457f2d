/** Images in NIfTI and Interfile. */
@NullMarked
package org.merit.io.image;

import org.jspecify.annotations.NullMarked;
