/** Files of models for image quality transfer. */
@NullMarked
package org.merit.io.iqt;

import org.jspecify.annotations.NullMarked;
