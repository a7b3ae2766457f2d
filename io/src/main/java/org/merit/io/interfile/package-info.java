/** The text headers of Interfile, which STIR's images and sinograms share. */
@NullMarked
package org.merit.io.interfile;

import org.jspecify.annotations.NullMarked;
