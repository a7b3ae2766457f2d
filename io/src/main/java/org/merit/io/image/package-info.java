/** Images in every format, from a file, a folder or a zip. */
@NullMarked
package org.merit.io.image;

import org.jspecify.annotations.NullMarked;
