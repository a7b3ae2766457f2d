/** Tables of features, and lists of the features to keep. */
@NullMarked
package org.merit.io.features;

import org.jspecify.annotations.NullMarked;
